//! What every picture is drawn with. A cell is [`UNIT`] wide.

mod outline;
mod pen;
mod svg;

use game_core::{Cell, Side};

pub use outline::{outline, region};
pub use pen::Pen;
pub use svg::{Paint, Svg};

/// Fine enough that whole numbers draw smooth curves.
pub const UNIT: i32 = 100;

/// A whole cell, as path data that starts at its centre.
pub const SQUARE: &str = "m-50-50h100v100h-100z";

/// The middle of `cell`, as x and y.
pub fn centre(cell: Cell) -> [i32; 2] {
    [cell.col, cell.row].map(|index| i32::from(index) * UNIT + UNIT / 2)
}

/// One step towards `side`, as x and y.
pub fn towards(side: Side) -> [i32; 2] {
    match side {
        Side::North => [0, -1],
        Side::East => [1, 0],
        Side::South => [0, 1],
        Side::West => [-1, 0],
    }
}
