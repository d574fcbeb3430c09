use crate::Cell;
use crate::basin::TerrainError;

/// Why a terrain and its springs or clues are no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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
