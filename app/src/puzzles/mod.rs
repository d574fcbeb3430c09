//! A folder for each puzzle.

pub mod atlas;
pub mod basin;
pub mod gauges;
pub mod made;
pub mod path;
pub mod villages;
