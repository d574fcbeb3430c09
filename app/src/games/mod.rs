//! The one game screen, then a folder for each puzzle.

pub mod frame;
pub mod panel;
