//! SVG path data, shared by every picture. A cell is [`UNIT`] wide.

mod outline;
mod pen;

use game_core::{Cell, Side};

pub use outline::{outline, region};
pub use pen::Pen;

/// Fine enough that whole numbers draw smooth curves.
pub const UNIT: i32 = 100;

/// The `viewBox` of a picture that covers exactly the cells of a board.
pub fn view_box(size: u8) -> String {
    let side = i32::from(size) * UNIT;
    format!("0 0 {side} {side}")
}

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
