use super::{Hint, Points};
use crate::{Cell, Side};

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A tap: extends the path to the cell or, if it is on the path, removes it and all after it.
    Choose(Cell),
    /// Extends the path from its end towards a side, or retracts one cell if that points back.
    /// With no path it lays the well first.
    Stroke(Side),
    /// The pointer entered this cell while dragging. A cell of the path becomes its end. Any other
    /// extends it, along a straight or staircase line of free cells if the pointer jumped.
    /// A strict run, which can take nothing back, lays only cells that the pointer entered.
    DragTo(Cell),
    /// The pointer was lifted. A whole drag is one step to undo.
    EndDrag,
    /// Takes back the last change to the path. Lives and hints stay spent.
    Undo,
    /// Makes the last undone change again.
    Redo,
    /// Clears the path. In a run that costs a life, unless there is no path.
    Reset,
    /// Checks the path, and wins the board if it passes.
    Submit,
    /// Asks for a [`Hint`]. In a run a new one costs a life; one already given is free.
    Hint,
    /// Moves a run on from a won board.
    NextLevel,
    /// Uses a test tool, after which the run sets no high score.
    Test(TestTool),
}

/// A shortcut for trying out a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestTool {
    /// Skips to the next level, for no points.
    NextLevel,
    /// Takes a life, even the last.
    LoseLife,
    /// Gives a life back, up to [`MAX_LIVES`](super::MAX_LIVES).
    GainLife,
}

/// What an accepted [`Action`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing that a player can see.
    Unchanged,
    /// These cells were added to the path, in order.
    Laid(Vec<Cell>),
    /// This many cells were taken off the end of the path.
    Removed(usize),
    /// The last change to the path was taken back.
    Undone,
    /// An undone change was made again.
    Redone,
    /// The path was cleared.
    Reset,
    /// The board was won.
    Won(Points),
    /// A hint is on display.
    Hint(Hint),
    /// The run is on a new board.
    NextLevel,
    /// A test tool gave or took a life.
    LivesChanged,
    /// The last life is gone.
    GameOver,
}
