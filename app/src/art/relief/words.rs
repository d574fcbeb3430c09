//! What the map shows of a cell, in words. Each is one item of a cell's name.

use std::cmp::Ordering;

use game_core::terrain::Terrain;
use game_core::{Cell, Side};

use crate::i18n::{phrases, t};

/// The land on one cell, as far as words tell it.
#[derive(Clone, PartialEq)]
pub struct Ground {
    height: u16,
    drains: Vec<Side>,
}

impl Ground {
    pub fn of(terrain: &Terrain, cell: Cell) -> Ground {
        let (height, drains) = (terrain.height(cell), terrain.drains(cell).collect());
        Ground { height, drains }
    }

    /// "height 4, drains north east", or "sea".
    pub fn words(&self) -> String {
        // With no "and", which would be heard a thousand times.
        let sides: Vec<String> = self.drains.iter().copied().map(phrases::side).collect();
        match self.height {
            0 => t!(map_sea),
            height if sides.is_empty() => t!(map_pit, height),
            height => t!(map_land, height, sides = sides.join(" ")),
        }
    }

    /// "4", or "sea", for reading many cells at once.
    pub fn brief(&self) -> String {
        match self.height {
            0 => t!(map_sea),
            height => height.to_string(),
        }
    }
}

pub fn shore(is_gold: bool) -> String {
    match is_gold {
        true => t!(map_gold),
        false => t!(map_shore),
    }
}

/// What lies on `side` of `cell`: "ocean", or "lower, " and the neighbour's `summary`.
pub fn beside(
    terrain: &Terrain,
    cell: Cell,
    side: Side,
    summary: impl Fn(Cell) -> String,
) -> String {
    let next = match cell.step(side, terrain.size()) {
        None if terrain.walls().has(side) => return t!(map_wall),
        None => return t!(map_ocean),
        Some(next) if !terrain.is_land(next) => return t!(map_sea),
        Some(next) => next,
    };
    let neighbour = summary(next);
    match terrain.height(next).cmp(&terrain.height(cell)) {
        Ordering::Greater => t!(map_higher, neighbour),
        Ordering::Less => t!(map_lower, neighbour),
        Ordering::Equal => t!(map_level, neighbour),
    }
}
