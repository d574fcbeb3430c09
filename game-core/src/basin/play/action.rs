use std::fmt;

use super::{Ink, Mark, Stroke};
use crate::Cell;
use crate::basin::Board;

/// Something a player does on a Basin board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Locks the cell if it is a spring, and previews its river if not.
    Tap(Cell),
    /// Puts this mark on the cell, or takes it off if it is already there.
    Mark(Cell, Mark),
    /// Takes back the last lock, mark or restart.
    Undo,
    /// Repeats what was last undone.
    Redo,
    /// Clears the springs and marks, and hides the answer.
    Restart,
    /// Gives a hint, or the next stage of the one that is showing.
    Hint,
    /// Shows the answer. The board can still be finished, for one star.
    GiveUp,
    /// Writes this ink on the cell, or wipes it off if it is already there.
    Write(Cell, Ink),
    /// Begins a [`Stroke`] on the cell. Any action but the next one ends it.
    StartStroke(Cell, Ink),
    /// Carries the stroke on to the cell. A whole stroke is one step of undo.
    ContinueStroke(Cell),
    /// Asks which land drains to this gold cell. It costs nothing.
    Ask(Cell),
    /// Puts away the preview, or the answer to [`Action::Ask`].
    Dismiss,
}

/// What an [`Action`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A spring was found, and more remain.
    Locked {
        /// The spring.
        cell: Cell,
        /// Its place in the order found, from 1.
        number: u8,
    },
    /// The last spring was found.
    Solved {
        /// That spring.
        cell: Cell,
    },
    /// The cell is no spring; [`Game::preview`](super::Game::preview) has its river.
    Previewed,
    /// A mark was put on or taken off.
    Marked {
        /// The cell.
        cell: Cell,
        /// The mark that it has now.
        mark: Option<Mark>,
    },
    /// A move was taken back.
    Undone,
    /// A move was repeated.
    Redone,
    /// The board is clear again.
    Restarted,
    /// [`Game::hint`](super::Game::hint) has a hint.
    Hinted,
    /// [`Game::revealed`](super::Game::revealed) has the answer.
    GaveUp,
    /// A stroke has come this far. It passes over sea and springs.
    Stroked(Stroke),
    /// [`Game::asked`](super::Game::asked) has the gold cell.
    Asked,
    /// The preview or the question is put away.
    Dismissed,
}

/// Why an [`Action`] changed nothing. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell is not on the board.
    OffBoard,
    /// The cell is sea.
    Sea(Cell),
    /// The cell is a spring that is already locked.
    AlreadyLocked(Cell),
    /// No move is left to take back.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// The board is already clear.
    NothingToRestart,
    /// A solved board needs no help.
    AlreadySolved,
    /// The answer is on the board already.
    AnswerShown,
    /// Only gold can be asked about.
    NotGold(Cell),
    /// No preview or question is showing.
    NothingToDismiss,
    /// No stroke is under way.
    NoStroke,
}

impl Refusal {
    /// The cell to point at, if the refusal is about one.
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Refusal::Sea(cell) | Refusal::AlreadyLocked(cell) | Refusal::NotGold(cell) => {
                Some(cell)
            }
            _ => None,
        }
    }
}

/// Where the water of a cell that is no spring would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The tapped cell.
    pub source: Cell,
    /// Every cell that it wets, as [`Board::river`] gives them.
    pub river: Vec<Cell>,
    /// The gold cells that it wets, in reading order.
    pub gold: Vec<Cell>,
    /// The shore cells that it wets and that should stay dry, in reading order.
    pub wrong: Vec<Cell>,
}

impl Preview {
    pub(super) fn new(board: &Board, source: Cell) -> Preview {
        let river = board.river(source);
        let (gold, wrong) = Cell::all(board.size())
            .filter(|&cell| board.is_shore(cell) && river.contains(&cell))
            .partition(|&cell| board.is_gold(cell));
        Preview {
            source,
            river,
            gold,
            wrong,
        }
    }
}

impl std::error::Error for Refusal {}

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
