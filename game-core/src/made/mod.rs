//! Handmade boards: proving one while it is made, and carrying it in a link.
//!
//! A [`Plan`] is whatever its maker has placed. If its [`Verdict`] finds one answer, that gives a
//! [`Board`]. With a [`Title`] it is a [`Made`], which a link holds whole, but for the springs.
//!
//! ```
//! use game_core::Cell;
//! use game_core::basin::{Terrain, Walls};
//! use game_core::made::{Made, Plan, Title, Verdict};
//!
//! let terrain = Terrain::new(5, Walls::NONE, &[1; 25])?.filled();
//! let plan = Plan::Basin { terrain, springs: vec![Cell::new(2, 2)] };
//! let Verdict::Ready { board, .. } = plan.verdict().finish() else {
//!     panic!("only the summit wets every side");
//! };
//! let made = Made { board, title: Title::new("A hill!") };
//! assert!(made.query().ends_with("&title=A%20hill%21"));
//! assert_eq!(Made::read(&made.query()).finish()?, made);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod clues;
mod error;
mod flaw;
mod format;
mod link;
mod plan;
mod title;

pub use board::Board;
pub use error::ReadError;
pub use flaw::Flaw;
pub use link::{Envelope, Made};
pub use plan::{NoGauges, Plan, Verdict};
pub use title::Title;
pub(crate) use title::one_line;
