use std::fmt;

use crate::Cell;
use crate::villages::tile::Tile;

/// What can be done to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Opening it, which costs drops.
    Dig,
    /// Closing it again, which gives them back.
    Fill,
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Digs a cell, or fills it if it is dug.
    Toggle(Cell),
    /// One step of a stroke, which works on the cell that it leaves and then on the one that it
    /// enters, unless par is reached first. Until any other action, steps share one undo.
    Stroke(Work, [Cell; 2]),
    /// Ends a stroke.
    EndStroke,
    /// Fills every cell. It can be undone.
    Restart,
    /// Takes back a move or a stroke. Hints, giving up and the best result stay.
    Undo,
    /// Repeats what was undone.
    Redo,
    /// Puts a copy of the network aside, in place of any earlier one.
    Keep,
    /// Goes back to the network that was put aside. It can be undone.
    Return,
    /// Gives a [`Hint`](super::Hint), or the next stage of the one on display. All about one cell count as one.
    Hint,
    /// Shows a par network. Any later result earns one star.
    GiveUp,
    /// Settles for the best score so far, which ends the game.
    Finish,
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Cells were dug or filled.
    Changed(Change),
    /// A stroke ended, or crossed a cell that needed no work.
    Unchanged,
    /// The network was put aside.
    Kept,
    /// [`Game::hint`](super::Game::hint) has a hint.
    Hinted,
    /// A par network is on display.
    GaveUp,
    /// The game has ended above par.
    Finished,
}

/// How the network changed. All cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The cells that were dug.
    pub dug: Vec<Cell>,
    /// The cells that were filled.
    pub filled: Vec<Cell>,
    /// How many more drops are used than before, or fewer if negative.
    pub drops: i32,
    /// The villages that gained water.
    pub gained: Vec<Cell>,
    /// The villages that lost water.
    pub lost: Vec<Cell>,
}

/// Why an action did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell holds this tile, which is neither ground nor rock.
    CannotDig(Cell, Tile),
    /// Par is reached, so the board is frozen.
    AtPar,
    /// The player has finished, so the board is frozen.
    Finished,
    /// No network has watered every village yet.
    NotWatered,
    /// There is no move to take back.
    NothingToUndo,
    /// There is no move to repeat.
    NothingToRedo,
    /// No cell is dug.
    NothingDug,
    /// No other network is put aside.
    NothingKept,
    /// A par network is on display already.
    AnswerShown,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::CannotDig(cell, _) => write!(f, "{cell} is neither ground nor rock"),
            Refusal::AtPar => write!(f, "par is reached"),
            Refusal::Finished => write!(f, "the game is finished"),
            Refusal::NotWatered => write!(f, "a village is still dry"),
            Refusal::NothingToUndo => write!(f, "there is nothing to undo"),
            Refusal::NothingToRedo => write!(f, "there is nothing to redo"),
            Refusal::NothingDug => write!(f, "nothing is dug"),
            Refusal::NothingKept => write!(f, "no other network is kept"),
            Refusal::AnswerShown => write!(f, "a par network is shown already"),
        }
    }
}

impl std::error::Error for Refusal {}
