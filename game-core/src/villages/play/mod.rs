//! Digging, filling, hints and scores.

mod action;
mod game;
mod hint;
mod saved;
mod score;

pub use action::{Action, Change, Outcome, Refusal, Work};
pub use game::Game;
pub use hint::{Advice, Finding, Hint, Role};
pub use saved::Saved;
pub use score::Score;
