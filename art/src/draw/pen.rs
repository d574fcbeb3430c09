//! Writes the data of an SVG path.

use std::fmt::Write;

use game_core::Cell;

use super::{UNIT, centre};

/// The data of an SVG path, under construction.
#[derive(Clone, Default, PartialEq)]
pub struct Pen(String);

impl Pen {
    /// Adds one path command with its numbers.
    pub fn draw(&mut self, command: char, numbers: &[i32]) -> &mut Pen {
        self.0.push(command);
        for number in numbers {
            _ = write!(self.0, " {number}");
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

    /// One `shape` on each of `cells`. The shape is relative path data that starts at the centre.
    pub fn stamp(cells: impl IntoIterator<Item = Cell>, shape: &str) -> Pen {
        let mut pen = Pen::default();
        for cell in cells {
            pen.draw('M', &centre(cell)).then(shape);
        }
        pen
    }

    /// A board of `size` cells, and `beyond` it on every side.
    pub fn sheet(size: u8, beyond: i32) -> Pen {
        let (mut pen, side) = (Pen::default(), i32::from(size) * UNIT + 2 * beyond);
        pen.draw('M', &[-beyond, -beyond]).draw('h', &[side]);
        pen.draw('v', &[side]).draw('h', &[-side]).then("z");
        pen
    }

    pub fn data(&self) -> &str {
        &self.0
    }

    /// The value for a `d` attribute.
    pub fn finish(self) -> String {
        self.0
    }
}
