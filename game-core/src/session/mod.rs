//! What every puzzle gets from the [`Store`](crate::save::Store): saving, catching up with other
//! tabs, results, a timer, dailies, streaks and totals.
//!
//! ```
//! use game_core::path::{Action, Attempt, Board};
//! use game_core::puzzle::Puzzle;
//! use game_core::save::{Moment, Store};
//!
//! let (mut store, now) = (Store::new(None), Moment::new(1_800_000_000_000, 60));
//! let board = Board::daily(now.date());
//! let mut session = store.open::<Attempt>(board.clone(), Some(now.date()), now);
//! for cell in board.cheapest_route() {
//!     store.play(&mut session, Action::Choose(cell), now)?;
//! }
//! store.play(&mut session, Action::Submit, now)?;
//! assert_eq!(store.result(&session).unwrap().finish.drops, Some(board.best()));
//! assert_eq!(store.streak(Attempt::KIND, now).current, 1);
//! # Ok::<(), game_core::path::Refusal>(())
//! ```

mod in_play;
pub(crate) mod live;
mod place;
mod play;
mod progress;
mod streaks;

pub use crate::save::summary::{GradeTotals, Streak, Totals};
pub use in_play::{Play, Unrecorded};
pub use play::Session;
pub use progress::{Day, Solved};
