//! The tools that several puzzles share: marks, notes, and the buttons around them.

mod marking;
mod pickers;
pub mod slope;
pub mod words;

pub use marking::{Marker, Marking};
pub use pickers::{ColourPicker, ToolPicker, Tools};
