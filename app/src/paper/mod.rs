//! Boards on paper. One board, a pack, a set and the lesson all print on the same pages.

mod leaf;
mod lesson;
mod printing;
mod qr;
mod sketch;

pub use leaf::Booklet;
pub use printing::when_printing;
pub use sketch::{Legend, Printed, Sketch, map_legend};
