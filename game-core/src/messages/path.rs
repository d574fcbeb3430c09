//! Why a Water Path move or path is refused.

use std::error::Error;
use std::fmt;

use crate::path::{Refusal, SetupError, SubmitError};

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Refusal::WrongStart(_) => "Start at the well, in the top left corner.",
            Refusal::Obstacle(_) => "An obstacle is in the way.",
            Refusal::NotAdjacent(_) => "Choose a cell next to the end of the path.",
            Refusal::PastVillage(_) => "The path stops at the village.",
            Refusal::Crossing(_) => "The path cannot cross itself.",
            Refusal::Edge(_) => "That is the edge of the board.",
            Refusal::Strict(_) => "In a strict run, only Reset Path takes cells back.",
            Refusal::Frozen => "This board is already won.",
            Refusal::LastLife => "A hint costs a life, and this is your last.",
            Refusal::NoHintNeeded => "No hint needed. Submit your path!",
            Refusal::NothingToUndo => "Nothing to undo.",
            Refusal::NothingToRedo => "Nothing to redo.",
            Refusal::NotWon => "Bring water to this village first.",
            Refusal::LastLevel => "You have reached the highest level.",
            Refusal::NotInRun => "That only works in a run.",
            Refusal::RunOver => "This run is over.",
            Refusal::HintEndsRun => {
                "This path cannot win, and you have no life to spare for a hint as well as a reset."
            }
            Refusal::Guarded => "Your run is on this board, so there are no free hints for it.",
            Refusal::Submit(error) => return error.fmt(f),
        })
    }
}

impl fmt::Display for SubmitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            SubmitError::WrongStart => "Path must start at the well!",
            SubmitError::WrongEnd => "Path must reach the village!",
            SubmitError::NotAdjacent(_) => "Path must be connected, with no gaps!",
            SubmitError::Repeated(_) => "Path cannot use a cell twice!",
            SubmitError::Obstacle(_) => "Path cannot cross an obstacle!",
            SubmitError::OverBudget { used, budget } => {
                return write!(f, "Not enough water! Used {used}/{budget} drops.");
            }
        })
    }
}

impl Error for SetupError {}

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
