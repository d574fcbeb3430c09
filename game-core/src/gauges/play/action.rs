use std::fmt;

use crate::Cell;
use crate::basin::{Ink, Stroke};
use crate::gauges::Clue;

/// Something a player does on a Gauges board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Places or lifts a spring, or pins the catchment of a clue. On a pinned clue it rules out the
    /// open cells if the clue has its exact count, and takes the pin away.
    Choose(Cell),
    /// Writes this ink on the cell, or wipes it off if it is already there.
    Write(Cell, Ink),
    /// Begins a [`Stroke`] on the cell. Any action but the next one ends it.
    StartStroke(Cell, Ink),
    /// Carries the stroke on to the cell. A whole stroke is one step of undo.
    ContinueStroke(Cell),
    /// Rules out the catchments of all dry shore and every 0.
    CrossOutDryLand,
    /// Takes every pin away.
    Unpin,
    /// Takes back the last change to the springs or the marks.
    Undo,
    /// Repeats what was last undone.
    Redo,
    /// Clears the springs, marks and pins, and hides the answer.
    Restart,
    /// Gives a hint, or the next stage of the one that is showing.
    Hint,
    /// Does what the last stage of a hint has said. It costs nothing more.
    FollowHint,
    /// Shows the answer. The board can still be finished, for one star.
    GiveUp,
}

/// What an [`Action`] did. Any change to the springs may also have solved the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A spring was placed.
    Placed(Cell),
    /// A spring was lifted.
    Lifted(Cell),
    /// The cell has this ink now.
    Written(Cell, Option<Ink>),
    /// A stroke has come this far. It passes over springs, gauges, shore and sea.
    Stroked(Stroke),
    /// The clue's catchment is shaded.
    Pinned(Clue),
    /// The clue's catchment is no longer shaded.
    Unpinned(Clue),
    /// No catchment is shaded any more.
    UnpinnedAll,
    /// This many cells were ruled out for a clue that is met.
    CrossedOut(Clue, usize),
    /// This many cells of dry land were ruled out.
    CrossedOutDryLand(usize),
    /// A move was taken back.
    Undone,
    /// A move was repeated.
    Redone,
    /// The board is clear again.
    Restarted,
    /// [`Game::hint`](super::Game::hint) has a hint.
    Hinted,
    /// The hint was carried out.
    FollowedHint,
    /// The answer is showing.
    GaveUp,
}

/// Why an [`Action`] changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell is not on the board.
    OffBoard,
    /// The cell is sea.
    Sea(Cell),
    /// The cell is shore, where no spring can be.
    Shore(Cell),
    /// The cell has a gauge, so no spring can be there.
    Gauge(Cell),
    /// The cell has a spring, which must be lifted first.
    Spring(Cell),
    /// No stroke is under way.
    NoStroke,
    /// No open cell lies above dry shore or a 0.
    NoDryLand,
    /// No catchment is shaded.
    NothingPinned,
    /// No hint has reached its last stage.
    NoConclusion,
    /// No move is left to take back.
    NothingToUndo,
    /// No move has been taken back.
    NothingToRedo,
    /// The board is already clear.
    NothingToRestart,
    /// A solved board takes no more springs, marks or help.
    AlreadySolved,
    /// The answer is on the board already.
    AnswerShown,
}

impl Refusal {
    /// The cell to point at, if the refusal is about one.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Refusal::Sea(cell)
            | Refusal::Shore(cell)
            | Refusal::Gauge(cell)
            | Refusal::Spring(cell) => Some(cell),
            _ => None,
        }
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::OffBoard => f.write_str("That cell is not on the board."),
            Refusal::Sea(cell) => write!(f, "{cell} is sea."),
            Refusal::Shore(cell) => write!(f, "{cell} is shore, and springs rise inland."),
            Refusal::Gauge(cell) => write!(f, "{cell} has a gauge."),
            Refusal::Spring(cell) => write!(f, "{cell} has a spring."),
            Refusal::NoStroke => f.write_str("No stroke is under way."),
            Refusal::NoDryLand => f.write_str("No dry land is left to cross out."),
            Refusal::NothingPinned => f.write_str("No catchment is shaded."),
            Refusal::NoConclusion => f.write_str("No hint has reached its conclusion."),
            Refusal::NothingToUndo => f.write_str("There is nothing to undo."),
            Refusal::NothingToRedo => f.write_str("There is nothing to redo."),
            Refusal::NothingToRestart => f.write_str("The board is already clear."),
            Refusal::AlreadySolved => f.write_str("The board is solved."),
            Refusal::AnswerShown => f.write_str("The answer is showing. Restart to hide it."),
        }
    }
}
