//! The tools that several puzzles share: marks, notes, and the buttons around them.

mod marking;
mod pickers;
mod print;
mod rare;
mod row;
pub mod slope;
pub mod words;

pub use marking::{Marker, Marking};
pub use pickers::{ColourPicker, ToolPicker, Tools};
pub use print::{PrintButton, Printing, Terms};
pub use rare::{ConfirmGiveUp, MapSettings};
pub use row::MoveRow;
