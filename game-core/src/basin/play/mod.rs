//! Playing a Basin board: moves, hints, stars and lessons.

mod action;
mod game;
mod gold_run;
mod hint;
mod lesson;
mod progress;
mod reasoning;

pub use action::{Action, Mark, Outcome, Preview, Refusal};
pub use game::Game;
pub use gold_run::GoldRun;
pub use hint::{Hint, HintStage, Reason, Rival};
pub use lesson::Lesson;
pub(crate) use progress::{Position, Progress, Tally};
