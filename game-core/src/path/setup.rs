use std::fmt;

use super::land::{Land, only};
use super::{Level, SIZE, VILLAGE, WELL};
use crate::Cell;

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// Where the path starts. It uses no water.
    Well,
    /// Where the path ends. It uses no water.
    Village,
    /// Dry ground, which uses one drop.
    Ground,
    /// A canal, which uses no water.
    Canal,
    /// A cell that no path can enter.
    Obstacle,
}

/// Tiles that can be won within a level's budget. Every board is made from one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) level: Level,
    pub(super) land: Land,
}

/// Why tiles make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// There are this many tiles instead of 64.
    Count(usize),
    /// This cell should be the well or the village and is not, or the reverse.
    Misplaced(Cell),
    /// Obstacles cut the village off.
    NoRoute,
    /// Even a cheapest route uses too much water.
    OverBudget {
        /// The drops that it uses.
        used: u32,
        /// The drops that the level allows.
        budget: u32,
    },
}

impl Setup {
    /// These tiles, in reading order, with the budget and the points of `level`.
    pub fn new(level: Level, tiles: &[Tile]) -> Result<Setup, SetupError> {
        if tiles.len() != Cell::all(SIZE).count() {
            return Err(SetupError::Count(tiles.len()));
        }
        let mut land = Land {
            obstacles: 0,
            canals: 0,
        };
        for (cell, &tile) in Cell::all(SIZE).zip(tiles) {
            match (cell, tile) {
                (WELL, Tile::Well) | (VILLAGE, Tile::Village) => {}
                (WELL | VILLAGE, _) | (_, Tile::Well | Tile::Village) => {
                    return Err(SetupError::Misplaced(cell));
                }
                (_, Tile::Ground) => {}
                (_, Tile::Canal) => land.canals |= only(cell),
                (_, Tile::Obstacle) => land.obstacles |= only(cell),
            }
        }
        Setup::of_land(level, land)
    }

    pub(super) fn of_land(level: Level, land: Land) -> Result<Setup, SetupError> {
        let route = land.way_on(&[]).ok_or(SetupError::NoRoute)?;
        let dry = route
            .iter()
            .filter(|&&cell| land.ground() & only(cell) != 0);
        let (used, budget) = (dry.count() as u32, level.budget());
        match used <= budget {
            true => Ok(Setup { level, land }),
            false => Err(SetupError::OverBudget { used, budget }),
        }
    }
}

impl std::error::Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Count(count) => write!(f, "A board has 64 tiles, not {count}."),
            SetupError::Misplaced(cell) => {
                write!(
                    f,
                    "The well goes on A1 and the village on H8, so {cell} is wrong."
                )
            }
            SetupError::NoRoute => f.write_str("No route reaches the village."),
            SetupError::OverBudget { used, budget } => {
                write!(
                    f,
                    "The cheapest route uses {used} drops, and there are {budget}."
                )
            }
        }
    }
}
