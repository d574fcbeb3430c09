//! Why a Basin move is refused.

use std::error::Error;
use std::fmt;

use crate::basin::Refusal;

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
        }
    }
}
