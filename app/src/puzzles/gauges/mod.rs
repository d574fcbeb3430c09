//! The Gauges screen, for a code, a date, or a board that another screen brings.

mod board;
mod controls;
mod finish;
mod help;
mod input;
mod look;
mod marks;
mod origin;
mod panel;
pub mod paper;
mod questions;
mod screen;
mod supply;
mod table;
mod words;

pub use origin::{Origin, home};
pub use screen::GaugesScreen;
