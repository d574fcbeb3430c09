//! Villages: bring the well's water to every village with the fewest drops.
//!
//! ```
//! use std::sync::Arc;
//! use game_core::villages::{Action, Board, Config, Game, Grade};
//!
//! let board = Arc::new(Board::generate(Config::new(Grade::Hard, 7)).finish());
//! let mut game = Game::new(board.clone());
//! for cell in board.par_network() {
//!     game.apply(Action::Toggle(cell))?;
//! }
//! assert!(game.is_at_par());
//! # Ok::<(), game_core::villages::Refusal>(())
//! ```
//!
//! *Nearest first* is the player who keeps joining the cheapest village to reach, by a cheapest
//! route. A *fork* is a dug cell at which a network branches three or four ways.
//!
//! | Grade | Villages | Nearest first |
//! | --- | --- | --- |
//! | Easy | 2 or 3 | May reach par |
//! | Medium | 3 or 4 | Misses par, however its ties fall |
//! | Hard | 4 or 5, with rock | The same, and every par network has two forks or more |

mod board;
mod boards;
mod cells;
mod code;
mod config;
mod generate;
mod grade;
mod guide;
mod land;
mod lesson;
mod nearest;
mod play;
mod setup;
mod solver;
mod tile;

pub use crate::puzzle::Grade;
pub use board::Board;
pub use config::Config;
pub(crate) use config::Version;
pub use lesson::Lesson;
pub use play::{
    Action, Advice, Change, Finding, Game, Hint, Outcome, Refusal, Role, Saved, Score, Work,
};
pub use setup::{Setup, SetupError};
pub use tile::Tile;
