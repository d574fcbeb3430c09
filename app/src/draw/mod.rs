//! SVG drawing shared by both boards. A cell is [`UNIT`] wide.

mod outline;

use std::fmt::Write;

use game_core::{Cell, Side};

pub use outline::outline;

pub const UNIT: i32 = 20;

/// The data of an SVG path.
#[derive(Default)]
pub struct Pen(String);

impl Pen {
    /// Adds one path command with its numbers.
    pub fn draw(&mut self, command: char, numbers: &[i32]) -> &mut Pen {
        self.0.push(command);
        for &number in numbers {
            // By hand, because a large map has tens of thousands and `write!` is slow.
            self.0.push(if number < 0 { '-' } else { ' ' });
            let magnitude = number.unsigned_abs();
            let mut place = 10u32.pow(magnitude.checked_ilog10().unwrap_or(0));
            while place > 0 {
                self.0
                    .push(char::from(b'0' + (magnitude / place % 10) as u8));
                place /= 10;
            }
        }
        self
    }

    /// Adds path data as it stands.
    pub fn then(&mut self, data: &str) {
        self.0.push_str(data);
    }

    /// A line through the centres of `cells`.
    pub fn through(cells: &[Cell]) -> Pen {
        let mut pen = Pen::default();
        for (index, &cell) in cells.iter().enumerate() {
            if index == 0 {
                pen.draw('M', &centre(cell));
            }
            pen.draw('L', &centre(cell));
        }
        pen
    }
}

/// A picture of a board.
pub struct Picture(String);

impl Picture {
    pub fn new(size: u8) -> Picture {
        let side = i32::from(size) * UNIT;
        Picture(format!(
            "<svg viewBox=\"0 0 {side} {side}\" aria-hidden=\"true\">"
        ))
    }

    /// Draws a path once for each of `classes`, bottom first.
    pub fn add(&mut self, pen: &Pen, classes: &[&str]) {
        for class in classes.iter().filter(|_| !pen.0.is_empty()) {
            _ = write!(self.0, "<path class=\"{class}\" d=\"{}\"/>", pen.0);
        }
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>"
    }
}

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
