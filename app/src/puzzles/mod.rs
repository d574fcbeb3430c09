//! What each puzzle supplies to the one game screen.

pub mod atlas;
pub mod basin;
pub mod gauges;
pub mod path;
pub mod villages;
