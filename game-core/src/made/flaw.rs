use std::fmt;

use crate::Cell;
use crate::basin::{self, TerrainError};
use crate::{gauges, villages};

/// A rule of its puzzle that a plan breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// Every cell is sea.
    NoLand,
    /// Too many cells are shore.
    LongShore {
        /// How many may be.
        most: usize,
    },
    /// Too many cells are inland.
    TooMuchInland {
        /// How many may be.
        most: usize,
    },
    /// There is no spring.
    NoSprings,
    /// There are too many springs.
    TooManySprings {
        /// How many there may be.
        most: usize,
    },
    /// There are too many gauges.
    TooManyGauges {
        /// How many there may be.
        most: usize,
    },
    /// This spring is on the shore, in the sea or off the board.
    SpringNotInland(Cell),
    /// This gauge is in the sea or off the board.
    GaugeNotOnLand(Cell),
    /// This cell has both a spring and a gauge.
    SpringOnGauge(Cell),
    /// There is no well.
    NoWell,
    /// There is a second well, on this cell.
    SecondWell(Cell),
    /// There are this many villages, which is outside [`villages::Setup::VILLAGES`].
    VillageCount(usize),
    /// Obstacles cut the village on this cell off from the well.
    WalledOff(Cell),
    /// Every village has water before anything is dug.
    NothingToDig,
    /// It is nothing that an editor makes: a cell is given twice, say, or the grid is no square.
    Malformed,
}

impl Flaw {
    /// The cell at fault, if one is.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Flaw::SpringNotInland(cell)
            | Flaw::GaugeNotOnLand(cell)
            | Flaw::SpringOnGauge(cell)
            | Flaw::SecondWell(cell)
            | Flaw::WalledOff(cell) => Some(cell),
            _ => None,
        }
    }
}

/// Why a plan, or the clues in a link, make no board.
pub(super) enum Failure {
    Flawed(Flaw),
    Undrained { cell: Cell, is_lake: bool },
    NoAnswer,
    Several([Vec<Cell>; 2]),
    GaveUp,
}

impl From<TerrainError> for Failure {
    fn from(error: TerrainError) -> Failure {
        use TerrainError::*;
        match error {
            Lake(cell) => Failure::Undrained {
                cell,
                is_lake: true,
            },
            Pit(cell) => Failure::Undrained {
                cell,
                is_lake: false,
            },
            NoLand => Failure::Flawed(Flaw::NoLand),
            Size(_) | HeightCount { .. } | TooHigh(_) => Failure::Flawed(Flaw::Malformed),
        }
    }
}

impl From<basin::SetupError> for Failure {
    fn from(error: basin::SetupError) -> Failure {
        use basin::{Setup, SetupError::*};
        Failure::Flawed(match error {
            Terrain(cause) => return cause.into(),
            NoAnswer => return Failure::NoAnswer,
            GaveUp => return Failure::GaveUp,
            LongShore(_) => Flaw::LongShore {
                most: Setup::MAX_SHORE,
            },
            SpringCount(0) => Flaw::NoSprings,
            SpringCount(_) => Flaw::TooManySprings {
                most: Setup::MAX_SPRINGS,
            },
            NotInland(cell) => Flaw::SpringNotInland(cell),
            Repeated(_) | NotShore(_) => Flaw::Malformed,
        })
    }
}

impl From<gauges::SetupError> for Failure {
    fn from(error: gauges::SetupError) -> Failure {
        use gauges::{Setup, SetupError::*};
        Failure::Flawed(match error {
            Terrain(cause) => return cause.into(),
            NoAnswer | Reading(_) => return Failure::NoAnswer,
            Stuck(_) => return Failure::GaveUp,
            TooMuchInland(_) => Flaw::TooMuchInland {
                most: Setup::MAX_INLAND,
            },
            SpringCount(0) => Flaw::NoSprings,
            SpringCount(_) => Flaw::TooManySprings {
                most: Setup::MAX_SPRINGS,
            },
            GaugeCount(_) => Flaw::TooManyGauges {
                most: Setup::MAX_GAUGES,
            },
            SpringNotInland(cell) => Flaw::SpringNotInland(cell),
            GaugeNotOnLand(cell) => Flaw::GaugeNotOnLand(cell),
            SpringOnGauge(cell) => Flaw::SpringOnGauge(cell),
            Repeated(_) | GoldNotOnShore(_) => Flaw::Malformed,
        })
    }
}

impl From<villages::SetupError> for Failure {
    fn from(error: villages::SetupError) -> Failure {
        use villages::SetupError::*;
        Failure::Flawed(match error {
            NoWell => Flaw::NoWell,
            SecondWell(cell) => Flaw::SecondWell(cell),
            Villages(count) => Flaw::VillageCount(count),
            WalledOff(cell) => Flaw::WalledOff(cell),
            NothingToDig => Flaw::NothingToDig,
            Size(_) | NotSquare | Letter(_) => Flaw::Malformed,
        })
    }
}

impl std::error::Error for Flaw {}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Flaw::NoLand => f.write_str("There is no land."),
            Flaw::LongShore { most } => write!(f, "More than {most} cells are shore."),
            Flaw::TooMuchInland { most } => write!(f, "More than {most} cells are inland."),
            Flaw::NoSprings => f.write_str("There is no spring."),
            Flaw::TooManySprings { most } => write!(f, "There are more than {most} springs."),
            Flaw::TooManyGauges { most } => write!(f, "There are more than {most} gauges."),
            Flaw::SpringNotInland(cell) => write!(f, "The spring at {cell} is not inland."),
            Flaw::GaugeNotOnLand(cell) => write!(f, "The gauge at {cell} is not on land."),
            Flaw::SpringOnGauge(cell) => write!(f, "{cell} has a spring and a gauge."),
            Flaw::NoWell => f.write_str("There is no well."),
            Flaw::SecondWell(cell) => write!(f, "There is a second well at {cell}."),
            Flaw::VillageCount(count) => write!(f, "A board has 2 to 5 villages, not {count}."),
            Flaw::WalledOff(cell) => write!(f, "The village at {cell} is walled off."),
            Flaw::NothingToDig => f.write_str("Every village has water already."),
            Flaw::Malformed => f.write_str("That describes no board."),
        }
    }
}
