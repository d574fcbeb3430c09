//! The one game screen, then a folder for each puzzle.

pub mod atlas;
pub mod basin;
pub mod frame;
pub mod gauges;
pub mod made;
pub mod panel;
pub mod path;
pub mod tools;
pub mod villages;
