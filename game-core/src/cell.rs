use std::fmt;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Side;

/// A position on a square board, counted from 0 at the top left.
///
/// It displays as players read it: column letters, then the row from 1 (`B3`, `AA12`).
/// Cells order as text is read, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0 at the top.
    pub row: u8,
    /// The column, from 0 at the left.
    pub col: u8,
}

impl Cell {
    /// The cell at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Cell {
        Cell { row, col }
    }

    /// Every cell of a `size` × `size` board, in reading order.
    pub fn all(size: u8) -> impl Iterator<Item = Cell> {
        (0..usize::from(size).pow(2)).map(move |index| Cell::from_index(index, size))
    }

    /// The position of this cell in [`Cell::all`].
    pub const fn index(self, size: u8) -> usize {
        self.row as usize * size as usize + self.col as usize
    }

    /// A number that rises in reading order, on a board of any size.
    pub(crate) const fn rank(self) -> u32 {
        u16::from_be_bytes([self.row, self.col]) as u32
    }

    pub(crate) const fn from_index(index: usize, size: u8) -> Cell {
        Cell::new((index / size as usize) as u8, (index % size as usize) as u8)
    }

    /// Whether this cell lies on a `size` × `size` board.
    pub const fn is_within(self, size: u8) -> bool {
        self.row < size && self.col < size
    }

    /// The neighbour on `side`, unless that is off the board.
    pub fn step(self, side: Side, size: u8) -> Option<Cell> {
        let next = match side {
            Side::North => Cell::new(self.row.checked_sub(1)?, self.col),
            Side::East => Cell::new(self.row, self.col.checked_add(1)?),
            Side::South => Cell::new(self.row.checked_add(1)?, self.col),
            Side::West => Cell::new(self.row, self.col.checked_sub(1)?),
        };
        next.is_within(size).then_some(next)
    }

    /// The side on which `other` touches this cell, if it does.
    pub fn side_towards(self, other: Cell) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self.step(side, u8::MAX) == Some(other))
    }

    /// The column's letters: `A` to `Z`, then `AA`.
    pub fn column_name(self) -> String {
        let letter = |index: u8| char::from(b'A' + index);
        let mut name = String::new();
        if self.col >= 26 {
            name.push(letter(self.col / 26 - 1));
        }
        name.push(letter(self.col % 26));
        name
    }

    /// Reads a name as it is displayed, such as `B3`.
    pub fn parse(name: &str) -> Option<Cell> {
        let (col, digits) = match *name.as_bytes() {
            [high @ b'A'..=b'Z', low @ b'A'..=b'Z', b'1'..=b'9', ..] => {
                let col = (high - b'A' + 1).checked_mul(26)?.checked_add(low - b'A')?;
                (col, &name[2..])
            }
            [letter @ b'A'..=b'Z', b'1'..=b'9', ..] => (letter - b'A', &name[1..]),
            _ => return None,
        };
        Some(Cell::new(digits.parse::<u8>().ok()? - 1, col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_name(), u32::from(self.row) + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Cell, D::Error> {
        Cell::parse(&String::deserialize(input)?).ok_or_else(|| D::Error::custom("not a cell"))
    }
}

/// Saves a list of different cells as `"A1 B1"`, with `#[serde(with = "cells")]`.
pub mod cells {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Cell;
    use crate::order;

    /// Writes the cells' names.
    pub fn serialize<S: Serializer>(cells: &[Cell], out: S) -> Result<S::Ok, S::Error> {
        let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
        out.serialize_str(&names.join(" "))
    }

    /// Reads names, none of which may come twice.
    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Cell>, D::Error> {
        let names = String::deserialize(input)?;
        let cells: Option<Vec<_>> = names.split_ascii_whitespace().map(Cell::parse).collect();
        let cells = cells.filter(|cells| order::are_distinct(cells.clone()));
        cells.ok_or_else(|| D::Error::custom("not a list of different cells"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_run_past_z_and_read_back() {
        assert_eq!(Cell::new(2, 1).to_string(), "B3");
        assert_eq!(Cell::new(31, 26).to_string(), "AA32");
        for cell in Cell::all(40) {
            assert_eq!(Cell::parse(&cell.to_string()), Some(cell));
        }
        for bad in ["", "A", "A0", "3B", "b3", "ZZ1", "A999", "A1x", "A+1", "É1"] {
            assert_eq!(Cell::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn steps_stop_at_the_edges() {
        let corner = Cell::new(0, 4);
        let steps = Side::ALL.map(|side| corner.step(side, 5));
        assert_eq!(
            steps,
            [None, None, Some(Cell::new(1, 4)), Some(Cell::new(0, 3))]
        );
        assert_eq!(corner.side_towards(Cell::new(0, 3)), Some(Side::West));
        assert_eq!(corner.side_towards(Cell::new(1, 3)), None);
    }
}
