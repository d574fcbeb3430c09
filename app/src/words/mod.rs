//! Everything that a player reads or hears, kept together for translation.
//!
//! The sentences for errors and refusals are in `game-core`'s `messages` module, and those of the
//! hero and the failure notices, which show without the app, in `index.html`.

pub mod basin;
pub mod basin_cells;
pub mod basin_hints;
pub mod common;
pub mod countries;
pub mod help;
pub mod pages;
pub mod panel;
pub mod path;
