//! Playing a Gauges board: placing, marking, pinned catchments, hints and stars.

mod action;
mod craft;
mod game;
mod hint;
mod moves;
mod position;
mod puzzle;

pub use action::{Action, Outcome, Refusal};
pub use game::{Comparison, Game};
pub use hint::{Advice, Hint};
pub use puzzle::Saved;
