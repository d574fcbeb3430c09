use std::fmt;

use super::clues::{Clues, unique};
use super::flaw::Failure;
use super::{Board, Flaw};
use crate::basin::{self, Terrain};
use crate::gauges::{self, Layout, NoSuggestion};
use crate::job::pause;
use crate::puzzle::Grade;
use crate::villages::Tile;
use crate::{Cell, Job};

/// All that a maker has placed, unchecked. Cells may come in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    /// A Basin board.
    Basin {
        /// The heights, sea and walls.
        terrain: Terrain,
        /// The answer that its maker means.
        springs: Vec<Cell>,
    },
    /// A Gauges board.
    Gauges {
        /// The heights, sea and walls.
        terrain: Terrain,
        /// The answer that its maker means.
        springs: Vec<Cell>,
        /// Where the gauges stand. The springs decide what they read.
        gauges: Vec<Cell>,
        /// Whether mist hides the coast.
        mist: bool,
    },
    /// A Villages board.
    Villages {
        /// The cells on a side.
        size: u8,
        /// Every tile, in reading order.
        tiles: Vec<Tile>,
    },
}

/// What can be said of a [`Plan`].
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It is a board, and its link opens.
    Ready {
        /// The board, as a reader of its link gets it.
        board: Board,
        /// None if it fits no grade's definition, or [needs trial](Board::needs_trial).
        grade: Option<Grade>,
    },
    /// Water cannot get from a cell to the ocean.
    Undrained {
        /// The first such cell, in reading order.
        cell: Cell,
        /// Whether that is sea which is cut off, and not a hollow in the land.
        is_lake: bool,
        /// The terrain with every lake and hollow filled.
        filled: Terrain,
    },
    /// It breaks another rule.
    Flawed(Flaw),
    /// In Basin, the other springs wet all the gold that the one on this cell does.
    Spare(Cell),
    /// These cells, in reading order, meet the clues as well as the maker's springs do. In Basin
    /// they may be fewer, or on the shore.
    Second(Vec<Cell>),
    /// The exact check reached its limit, so nothing is known.
    GaveUp,
}

/// Why [`Plan::suggest_gauges`] has nothing to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGauges {
    /// The plan is not for Gauges, or has a fault that its verdict names.
    NotABoard,
    /// Every choice took more than [`gauges::Setup::MAX_GAUGES`].
    TooMany,
    /// The clues already finish the board below that grade, and more would only make it easier.
    AlreadySolved,
    /// Every choice that was tried made an easier board.
    TooEasy,
}

impl Plan {
    /// Checks the plan and looks for a second answer, in bounded work.
    pub fn verdict(&self) -> Job<Verdict> {
        let plan = self.clone();
        Job::new(async move {
            let board = match plan.board().await {
                Ok(board) => board,
                Err(failure) => return plan.explain(failure),
            };
            pause().await;
            let grade = match &board {
                Board::Basin(board) => board.grade(),
                Board::Gauges(board) => board.grade(),
                Board::Villages(board) => board.grade(),
            };
            Verdict::Ready { board, grade }
        })
    }

    /// The few gauges to add, in reading order, so that reasoning solves the board at `grade`.
    /// There are none if it has that grade already. Another `seed` may give others. `report`
    /// is told how much of the search is over, in hundredths.
    pub fn suggest_gauges(
        &self,
        grade: Grade,
        seed: u32,
        report: impl Fn(u32) + 'static,
    ) -> Job<Result<Vec<Cell>, NoGauges>> {
        let plan = self.clone();
        Job::new(async move {
            let Plan::Gauges {
                terrain,
                springs,
                gauges,
                mist,
            } = plan
            else {
                return Err(NoGauges::NotABoard);
            };
            let layout = Layout::new(terrain, &springs, &gauges, mist);
            let layout = layout.map_err(|_| NoGauges::NotABoard)?;
            let board = gauges::Board::prove(layout.setup()).await;
            if board.is_ok_and(|board| board.grade() == Some(grade)) {
                return Ok(Vec::new());
            }
            match layout.suggest_reporting(grade, seed, report).joined().await {
                Ok(chosen) => {
                    let all = chosen.gauges().into_iter().map(|gauge| gauge.cell);
                    Ok(all.filter(|cell| !gauges.contains(cell)).collect())
                }
                Err(NoSuggestion::TooManyGauges) => Err(NoGauges::TooMany),
                Err(NoSuggestion::AlreadySolved) => Err(NoGauges::AlreadySolved),
                Err(NoSuggestion::TooEasy) => Err(NoGauges::TooEasy),
            }
        })
    }

    async fn board(&self) -> Result<Board, Failure> {
        let clues = match self.clone() {
            // With the springs at hand, a second answer may be found where a reader would give up.
            Plan::Basin { terrain, springs } => {
                Clues::of_basin(&unique(basin::Setup::new(terrain, &springs)?).await?)
            }
            Plan::Gauges {
                terrain,
                springs,
                gauges,
                mist,
            } => Clues::of_gauges(&Layout::new(terrain, &springs, &gauges, mist)?.setup()),
            Plan::Villages { size, tiles } => Clues::Villages { size, tiles },
        };
        pause().await;
        clues.solve().await
    }

    fn explain(&self, failure: Failure) -> Verdict {
        let (terrain, springs) = match (self, &failure) {
            (_, &Failure::Flawed(flaw)) => return Verdict::Flawed(flaw),
            (
                Plan::Basin { terrain, springs }
                | Plan::Gauges {
                    terrain, springs, ..
                },
                _,
            ) => (terrain, springs),
            (Plan::Villages { .. }, _) => return Verdict::Flawed(Flaw::Malformed),
        };
        if let (Plan::Basin { .. }, Failure::Several(_) | Failure::GaveUp) = (self, &failure)
            && let Some(cell) = spare(terrain, springs)
        {
            return Verdict::Spare(cell);
        }
        match failure {
            Failure::Undrained { cell, is_lake } => Verdict::Undrained {
                cell,
                is_lake,
                filled: terrain.filled(),
            },
            Failure::Several([one, other]) => {
                let is_meant =
                    one.len() == springs.len() && one.iter().all(|c| springs.contains(c));
                Verdict::Second(if is_meant { other } else { one })
            }
            Failure::GaveUp => Verdict::GaveUp,
            // The maker's own springs are an answer.
            Failure::NoAnswer | Failure::Flawed(_) => Verdict::Flawed(Flaw::Malformed),
        }
    }
}

/// A spring without which the same shore is wet.
fn spare(terrain: &Terrain, springs: &[Cell]) -> Option<Cell> {
    springs.iter().copied().find(|&spring| {
        let others = springs.iter().filter(|&&other| other != spring);
        let wet = Vec::from_iter(others.flat_map(|&other| terrain.river(other)));
        let mut river = terrain.river(spring).into_iter();
        river.all(|cell| !terrain.is_shore(cell) || wet.contains(&cell))
    })
}

impl std::error::Error for NoGauges {}

impl fmt::Display for NoGauges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use crate::gauges::NoSuggestion;
        match self {
            NoGauges::NotABoard => f.write_str("That is not yet a Gauges board."),
            NoGauges::TooMany => NoSuggestion::TooManyGauges.fmt(f),
            NoGauges::AlreadySolved => NoSuggestion::AlreadySolved.fmt(f),
            NoGauges::TooEasy => NoSuggestion::TooEasy.fmt(f),
        }
    }
}
