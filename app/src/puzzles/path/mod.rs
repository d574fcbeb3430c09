//! Water Path's screen, for a run, a practice board or a daily board.

mod board;
mod dashboard;
mod dialogs;
mod game;
mod help;
mod input;
mod look;
pub mod paper;
mod play;
mod result;
mod screen;
mod way_on;
mod words;

pub use screen::{DailyPathScreen, PracticeScreen, RunScreen};
