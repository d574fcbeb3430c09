//! What a player is shown, and the one way from there to a board. The verdict takes that way as
//! the reader does, so a board that is ready always has a link that opens.

use std::sync::Arc;

use super::Board;
use super::flaw::Failure;
use crate::Cell;
use crate::basin::{self, Terrain};
use crate::gauges::{self, Gauge};
use crate::job::pause;
use crate::villages::{self, Tile};

/// A board without its answer, unchecked.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Clues {
    Basin {
        terrain: Terrain,
        springs: usize,
        gold: Vec<Cell>,
    },
    Gauges {
        terrain: Terrain,
        springs: usize,
        gauges: Vec<Gauge>,
        /// None in mist.
        gold: Option<Vec<Cell>>,
    },
    Villages {
        size: u8,
        tiles: Vec<Tile>,
    },
}

impl Clues {
    pub fn of(board: &Board) -> Clues {
        match board {
            Board::Basin(board) => Clues::of_basin(board),
            Board::Gauges(board) => Clues::of_gauges(board.setup()),
            Board::Villages(board) => Clues::Villages {
                size: board.setup().size(),
                tiles: board.setup().tiles(),
            },
        }
    }

    pub fn of_basin(board: &basin::Board) -> Clues {
        Clues::Basin {
            terrain: board.terrain().clone(),
            springs: board.springs().len(),
            gold: board.target().to_vec(),
        }
    }

    pub fn of_gauges(setup: &gauges::Setup) -> Clues {
        Clues::Gauges {
            terrain: setup.terrain().clone(),
            springs: setup.total().into(),
            gauges: setup.gauges().collect(),
            gold: setup.gold(),
        }
    }

    /// Checks the clues and finds their one answer, in bounded work.
    pub async fn solve(self) -> Result<Board, Failure> {
        match self {
            Clues::Basin {
                terrain,
                springs,
                gold,
            } => {
                let setup = basin::Setup::find(terrain, &gold, springs).await?;
                pause().await;
                Ok(Board::Basin(Arc::new(unique(setup).await?)))
            }
            Clues::Gauges {
                terrain,
                springs,
                gauges,
                gold,
            } => {
                let setup = gauges::Setup::new(terrain, springs, &gauges, gold.as_deref())?;
                pause().await;
                match gauges::Board::prove(setup).await {
                    Ok(board) => Ok(Board::Gauges(Arc::new(board))),
                    Err(gauges::Verdict::Several(both)) => Err(Failure::Several(both)),
                    Err(gauges::Verdict::NoAnswer) => Err(Failure::NoAnswer),
                    Err(_) => Err(Failure::GaveUp),
                }
            }
            Clues::Villages { size, tiles } => {
                let setup = villages::Setup::new(size, &tiles)?;
                Ok(Board::Villages(Arc::new(villages::Board::new(setup))))
            }
        }
    }
}

/// The board of `setup`, if it has no other answer.
pub(super) async fn unique(setup: basin::Setup) -> Result<basin::Board, Failure> {
    match setup.judge().await {
        verdict @ basin::Verdict::Unique(_) => Ok(basin::Board::judged(setup, &verdict)),
        basin::Verdict::Second(other) => Err(Failure::Several([other, setup.springs().to_vec()])),
        basin::Verdict::GaveUp => Err(Failure::GaveUp),
    }
}
