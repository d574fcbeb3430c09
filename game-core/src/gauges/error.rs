use std::fmt;

use super::Setup;
use crate::Cell;
use crate::terrain::TerrainError;

/// Why a terrain and its springs or clues are no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The terrain fails [`Terrain::check`](crate::basin::Terrain::check).
    Terrain(TerrainError),
    /// This many cells are inland, which is more than [`MAX_INLAND`](super::Setup::MAX_INLAND).
    TooMuchInland(usize),
    /// There are this many springs: none, or more than [`MAX_SPRINGS`](super::Setup::MAX_SPRINGS).
    SpringCount(usize),
    /// There are this many gauges, which is more than [`MAX_GAUGES`](super::Setup::MAX_GAUGES).
    GaugeCount(usize),
    /// This spring is on the shore, in the sea or off the board.
    SpringNotInland(Cell),
    /// This gauge is in the sea or off the board.
    GaugeNotOnLand(Cell),
    /// This gold cell is not on the shore.
    GoldNotOnShore(Cell),
    /// This cell has both a spring and a gauge.
    SpringOnGauge(Cell),
    /// This cell is given twice.
    Repeated(Cell),
    /// This gauge reads more springs than the board has.
    Reading(Cell),
    /// No placing fits the clues.
    NoAnswer,
    /// Reasoning stops with this many cells open. [`verdict`](super::Setup::verdict) says why.
    Stuck(usize),
}

impl From<TerrainError> for SetupError {
    fn from(cause: TerrainError) -> SetupError {
        SetupError::Terrain(cause)
    }
}

impl std::error::Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Terrain(cause) => cause.fmt(f),
            SetupError::TooMuchInland(cells) => {
                let most = Setup::MAX_INLAND;
                write!(f, "{cells} cells are inland, and the most is {most}.")
            }
            SetupError::SpringCount(count) => {
                let most = Setup::MAX_SPRINGS;
                write!(f, "A board has 1 to {most} springs, not {count}.")
            }
            SetupError::GaugeCount(count) => {
                let most = Setup::MAX_GAUGES;
                write!(f, "A board has up to {most} gauges, not {count}.")
            }
            SetupError::SpringNotInland(cell) => write!(f, "The spring at {cell} is not inland."),
            SetupError::GaugeNotOnLand(cell) => write!(f, "The gauge at {cell} is not on land."),
            SetupError::GoldNotOnShore(cell) => write!(f, "{cell} is gold, but is not shore."),
            SetupError::SpringOnGauge(cell) => write!(f, "{cell} has a spring and a gauge."),
            SetupError::Repeated(cell) => write!(f, "{cell} is given twice."),
            SetupError::Reading(cell) => {
                write!(f, "The gauge at {cell} reads more springs than there are.")
            }
            SetupError::NoAnswer => f.write_str("No placing fits these clues."),
            SetupError::Stuck(open) => write!(f, "Reasoning stops with {open} cells open."),
        }
    }
}
