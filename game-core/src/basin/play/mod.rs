//! Playing a Basin board: moves, hints, stars and lessons.

mod action;
mod game;
mod gold_run;
mod hint;
mod ink;
mod lesson;
mod moves;
mod progress;
mod puzzle;
mod reasoning;
mod saved;

pub use action::{Action, Outcome, Preview, Refusal};
pub use game::Game;
pub use gold_run::GoldRun;
pub use hint::{Hint, HintStage, Reason, Rival};
pub use ink::{Colour, Ink, Mark, Stroke};
pub use lesson::Lesson;
pub(crate) use progress::Tally;
pub use saved::Saved;
