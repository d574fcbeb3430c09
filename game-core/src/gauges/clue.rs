use std::cmp::Ordering;

use crate::Cell;

/// A gauge, and how many springs are in its catchment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gauge {
    /// Where it stands.
    pub cell: Cell,
    /// What it shows.
    pub reading: u8,
}

/// One thing that the player is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clue {
    /// Exactly this many springs are in the gauge's catchment.
    Gauge(Gauge),
    /// At least one spring is in the catchment of this shore cell.
    Gold(Cell),
    /// No spring is in the catchment of this shore cell.
    Dry(Cell),
    /// The whole board has this many springs.
    Total(u8),
}

/// How the springs placed in a clue's catchment compare with what it asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fill {
    /// Too few.
    Short,
    /// The right number.
    Met,
    /// Too many.
    Over,
}

impl Clue {
    /// Where the clue is. The total is nowhere.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Clue::Gauge(Gauge { cell, .. }) | Clue::Gold(cell) | Clue::Dry(cell) => Some(cell),
            Clue::Total(_) => None,
        }
    }

    /// The fewest springs that meet it. Only gold takes more.
    pub const fn asks(self) -> u8 {
        match self {
            Clue::Gauge(Gauge { reading, .. }) | Clue::Total(reading) => reading,
            Clue::Gold(_) => 1,
            Clue::Dry(_) => 0,
        }
    }

    /// Whether it gives an exact count, as every clue but gold does.
    pub const fn is_exact(self) -> bool {
        !matches!(self, Clue::Gold(_))
    }

    /// How it stands with `springs` in its catchment.
    pub fn fill(self, springs: u32) -> Fill {
        match springs.cmp(&self.asks().into()) {
            Ordering::Less => Fill::Short,
            Ordering::Greater if self.is_exact() => Fill::Over,
            _ => Fill::Met,
        }
    }
}
