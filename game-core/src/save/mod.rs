//! Progress that outlasts a visit: the run, every board played, stats and settings.
//!
//! A [`Store`] holds the records, and [`session`](crate::session) plays through it.
//! Records of format 1 will open in every later release.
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

pub(crate) mod boards;
mod disk;
mod documents;
mod file;
pub(crate) mod format;
pub(crate) mod kinds;
mod migrate;
mod moment;
pub(crate) mod name;
pub(crate) mod record;
mod records;
mod report;
mod squeeze;
mod storage;
mod store;
pub(crate) mod summary;

pub use documents::{Document, Kept};
pub use file::MAX_IMPORT_BYTES;
pub use moment::Moment;
pub use record::settings::{Settings, Theme};
pub use report::{Clash, ImportError, Imported, Notice, Refresh, Subject};
pub use storage::{Storage, StorageError};
pub use store::Store;
pub use summary::Streak;
