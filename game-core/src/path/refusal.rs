use std::error::Error;
use std::fmt;

use crate::Cell;

/// Why an action was turned down. A refused action changes nothing.
///
/// It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The first cell was not the well.
    WrongStart(Cell),
    /// The cell is an obstacle.
    Obstacle(Cell),
    /// The cell does not touch the end of the path.
    NotAdjacent(Cell),
    /// The path has reached the village and cannot go on to this cell.
    PastVillage(Cell),
    /// A stroke ran into this earlier cell of the path.
    Crossing(Cell),
    /// The move would leave the board. The cell is the end of the path, if there is one.
    Edge(Option<Cell>),
    /// A strict run takes nothing back. The cell is the one that was chosen, if any.
    Strict(Option<Cell>),
    /// The board is already won.
    Frozen,
    /// A hint would cost the last life.
    LastLife,
    /// No hint could improve the path: it only has to be submitted.
    NoHintNeeded,
    /// There is no change to take back.
    NothingToUndo,
    /// There is no undone change.
    NothingToRedo,
    /// The next level comes only after a win.
    NotWon,
    /// The run is at [`Level::MAX`](super::Level::MAX).
    LastLevel,
    /// The action belongs to a run, and this board is played on its own.
    NotInRun,
    /// The run has no lives left.
    RunOver,
    /// The run had moved on elsewhere, too far for the action to mean the same. It has caught up.
    MovedOn,
    /// The run has ended elsewhere.
    RunEnded,
    /// The submitted path does not win.
    Submit(SubmitError),
    /// Only a reset can save this strict path, and after paying for a hint it would end the run.
    HintEndsRun,
    /// A run has yet to win this board, and a free hint would spare it a life.
    Guarded,
}

impl Refusal {
    /// The cell to flash, if the refusal is about one.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Refusal::WrongStart(cell)
            | Refusal::Obstacle(cell)
            | Refusal::NotAdjacent(cell)
            | Refusal::PastVillage(cell)
            | Refusal::Crossing(cell) => Some(cell),
            Refusal::Edge(cell) | Refusal::Strict(cell) => cell,
            _ => None,
        }
    }
}

/// The first of the six checks that a list of cells fails, in the order in which they are made.
///
/// It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SubmitError {
    /// The list is empty or does not start at the well.
    WrongStart,
    /// The list does not end at the village.
    WrongEnd,
    /// This cell is not a neighbour, on the board, of the one before it.
    NotAdjacent(Cell),
    /// This cell comes twice.
    Repeated(Cell),
    /// This cell is an obstacle.
    Obstacle(Cell),
    /// The path uses too much water.
    OverBudget {
        /// The drops that the path uses.
        used: u32,
        /// The drops that the board allows.
        budget: u32,
    },
}

impl Error for Refusal {}
impl Error for SubmitError {}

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
            Refusal::MovedOn => "The run has moved on in another tab.",
            Refusal::RunEnded => "The run has ended in another tab.",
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
