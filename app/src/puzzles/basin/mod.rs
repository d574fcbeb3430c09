//! Basin's screen, for any code, a daily board or a lesson.

mod board;
mod controls;
mod finish;
mod help;
mod input;
mod look;
mod panel;
pub mod paper;
mod questions;
mod screen;
mod supply;
mod table;
mod words;

pub use screen::BasinScreen;
pub use table::Origin;
