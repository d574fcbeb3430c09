//! Why a Basin move, terrain or setup is refused.

use std::error::Error;
use std::fmt;

use crate::basin::{Refusal, Setup, SetupError, Terrain, TerrainError};

impl Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::OffBoard => f.write_str("That cell is not on the board."),
            Refusal::Sea(cell) => write!(f, "{cell} is sea. Springs rise on land."),
            Refusal::AlreadyLocked(cell) => write!(f, "{cell} is a spring you already found."),
            Refusal::NothingToUndo => f.write_str("There is nothing to undo."),
            Refusal::NothingToRedo => f.write_str("There is nothing to redo."),
            Refusal::NothingToRestart => f.write_str("The board is already clear."),
            Refusal::AlreadySolved => f.write_str("You have found every spring."),
            Refusal::AnswerShown => f.write_str("The answer is showing. Restart to hide it."),
            Refusal::NotGold(cell) => write!(f, "{cell} is not gold."),
            Refusal::NothingToDismiss => f.write_str("There is nothing to put away."),
            Refusal::NoStroke => f.write_str("No stroke is under way."),
        }
    }
}

impl Error for TerrainError {}

impl fmt::Display for TerrainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TerrainError::Size(size) => {
                let (low, high) = Terrain::SIZES.into_inner();
                write!(f, "The size must be from {low} to {high}, not {size}.")
            }
            TerrainError::HeightCount { expected, found } => {
                write!(f, "This size needs {expected} heights, not {found}.")
            }
            TerrainError::TooHigh(cell) => {
                write!(f, "{cell} is higher than {}.", Terrain::MAX_HEIGHT)
            }
            TerrainError::NoLand => f.write_str("There is no land."),
            TerrainError::Lake(cell) => write!(f, "The sea at {cell} does not reach the ocean."),
            TerrainError::Pit(cell) => write!(f, "Water on {cell} has no way down."),
        }
    }
}

impl Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Terrain(cause) => cause.fmt(f),
            SetupError::LongShore(cells) => {
                let most = Setup::MAX_SHORE;
                write!(f, "The shore has {cells} cells, and the most is {most}.")
            }
            SetupError::SpringCount(count) => {
                let most = Setup::MAX_SPRINGS;
                write!(f, "A board has 1 to {most} springs, not {count}.")
            }
            SetupError::NotInland(cell) => write!(f, "The spring at {cell} is not inland."),
            SetupError::Repeated(cell) => write!(f, "{cell} has two springs."),
            SetupError::NotShore(cell) => write!(f, "{cell} is gold, but is not on the shore."),
            SetupError::NoAnswer => f.write_str("No such number of springs wets just this gold."),
            SetupError::GaveUp => f.write_str("The search for this board's springs took too long."),
        }
    }
}
