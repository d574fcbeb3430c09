//! Water Path: lay a path from the well to the village before the water runs out.
//!
//! A [`Board`] is a puzzle, an [`Attempt`] is one board being played, and a [`Run`] adds lives,
//! a score and the next level. Both take an [`Action`] and answer with an [`Outcome`] or a
//! [`Refusal`].
//!
//! ```
//! use game_core::path::{Action, Outcome, Run};
//!
//! let mut run = Run::new(7, false);
//! for cell in run.attempt().board().cheapest_route() {
//!     run.apply(Action::Choose(cell))?;
//! }
//! assert!(matches!(run.apply(Action::Submit)?, Outcome::Won(_)));
//! assert_eq!(run.score(), 140);
//! # Ok::<(), game_core::path::Refusal>(())
//! ```

mod action;
mod attempt;
mod board;
mod boards;
mod country;
mod generate;
mod guide;
mod hint;
mod land;
mod level;
mod line;
mod points;
mod refusal;
mod run;
mod saved;
mod saves;
mod setup;

pub use action::{Action, Outcome, TestTool};
pub use attempt::Attempt;
pub use board::Board;
pub use country::Country;
pub use hint::Hint;
pub use level::Level;
pub use points::Points;
pub use refusal::{Refusal, SubmitError};
pub use run::Run;
pub use saved::Saved;
pub use saves::{LEVELS_PER_PAGE, LevelRecord, LevelResult, Scores};
pub use setup::{Setup, SetupError, Tile};

pub(crate) use level::NameError;
use saved::{SavedRun, saved_level};

use crate::Cell;

/// The number of rows, and of columns, of every board.
pub const SIZE: u8 = 8;
/// Where every path starts: the top left corner.
pub const WELL: Cell = Cell::new(0, 0);
/// Where every path ends: the bottom right corner.
pub const VILLAGE: Cell = Cell::new(SIZE - 1, SIZE - 1);
/// The lives that a run starts with, and the most that it can have.
pub const MAX_LIVES: u8 = 3;
pub(crate) use level::DESIGNED;
