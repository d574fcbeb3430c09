//! Villages: one screen for any board, and a screen around it for each source of boards.

mod controls;
mod help;
mod input;
mod look;
mod panel;
pub mod paper;
mod picture;
mod result;
mod screen;
mod sources;
mod table;
mod words;

pub use look::tile_name;
pub use picture::plot;
pub use screen::BoardScreen;
pub use sources::{DailyVillages, Villages, VillagesLesson, home};
