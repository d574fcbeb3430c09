use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::Cell;

/// The longest side of a board.
pub(super) const MAX_SIZE: u8 = 10;

/// Bits per row. The spare one keeps a step east or west from wrapping into the next row.
const STRIDE: u8 = MAX_SIZE + 1;

/// A set of cells of one board, as bits in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Cells(u128);

impl Cells {
    pub const NONE: Cells = Cells(0);

    /// The set of one cell, which is empty for a cell beyond the largest board.
    pub fn only(cell: Cell) -> Cells {
        match cell.is_within(MAX_SIZE) {
            true => Cells(1 << (cell.row * STRIDE + cell.col)),
            false => Cells::NONE,
        }
    }

    /// Every cell of a board.
    pub fn square(size: u8) -> Cells {
        let row = (1 << size) - 1;
        Cells((0..size).fold(0, |bits, _| bits << STRIDE | row))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Cells::only(cell))
    }

    pub fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    /// These cells and their neighbours, some of which may be off the board.
    pub fn grown(self) -> Cells {
        let bits = self.0;
        Cells(bits | bits << 1 | bits >> 1 | bits << STRIDE | bits >> STRIDE)
    }

    /// These cells and all of `through` that is joined to them.
    pub fn flood(mut self, through: Cells) -> Cells {
        loop {
            let wider = self | (self.grown() & through);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    pub fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as u8;
        (!self.is_empty()).then(|| Cell::new(bit / STRIDE, bit % STRIDE))
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self.0 &= self.0 - 1;
            Some(cell)
        })
    }

    /// The groups of cells that are joined to each other, by their first cells.
    pub fn groups(mut self) -> impl Iterator<Item = Cells> {
        std::iter::from_fn(move || {
            let group = Cells::only(self.first()?).flood(self);
            self = self - group;
            Some(group)
        })
    }

    pub fn to_vec(self) -> Vec<Cell> {
        self.iter().collect()
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        let sets = cells.into_iter().map(Cells::only);
        sets.fold(Cells::NONE, BitOr::bitor)
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Cells) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }
}
