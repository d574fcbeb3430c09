//! The Workshop, where a player makes a board and sees it judged after every change.

mod bench;
mod board;
mod controls;
mod drafts;
mod help;
mod input;
mod look;
mod screen;
mod settings;
mod start;
mod suggest;
mod tool;
mod verdict;
mod words;

pub(super) use drafts::{Preview, preview};
pub use screen::WorkshopScreen;
