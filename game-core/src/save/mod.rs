//! Progress that outlasts a visit: the run, every board played, stats and settings.
//!
//! An app plays through a [`Store`], which catches up with other tabs before each action and
//! saves after it. Records of format 1 will open in every later release.
//!
//! ```
//! use game_core::path::{Action, WELL};
//! use game_core::save::{Moment, Store};
//!
//! let now = Moment::new(1_800_000_000_000, 60);
//! let mut phone = Store::new(None);
//! let mut run = phone.start_run(7, false, now);
//! phone.play_run(&mut run, Action::Choose(WELL), now)?;
//!
//! let mut laptop = Store::new(None);
//! laptop.import(phone.export().as_bytes(), now)?;
//! assert_eq!(laptop.run().unwrap().attempt().path(), [WELL]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempts;
mod boards;
mod dailies;
mod file;
mod json;
mod key;
mod moment;
mod record;
mod report;
mod runs;
mod settings;
mod shelf;
mod stats;
mod storage;
mod store;

pub use attempts::PathSlot;
pub use dailies::{DailyDone, Streak};
pub use file::MAX_IMPORT_BYTES;
pub use moment::Moment;
pub use report::{ImportError, Imported, Notice, PlayError, Refresh, Subject};
pub use settings::{Settings, Theme};
pub use stats::{LevelRecord, LevelResult, Scores, Stats};
pub use storage::{Storage, StorageError};
pub use store::Store;
