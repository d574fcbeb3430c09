use std::sync::Arc;

use super::progress::{Position, Tally};
use super::{Hint, Ink, Mark, Preview, Stroke};
use crate::Cell;
use crate::basin::Board;
use crate::puzzle::History;

/// A Basin board in play.
///
/// Wrong taps, hints and giving up are counted until the first finish, through undo and restart.
/// From then on play adds nothing to them, as it adds nothing to the [stars](Game::stars).
///
/// ```
/// use game_core::basin::{Action, Game, Lesson};
///
/// let mut game = Game::new(Lesson::ALL[0].board().into());
/// let spring = game.board().springs()[0];
/// game.apply(Action::Tap(spring))?;
/// assert_eq!(game.stars(), Some(3));
/// # Ok::<(), game_core::basin::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) board: Arc<Board>,
    pub(super) position: Position,
    pub(super) history: History<Position>,
    pub(super) tally: Tally,
    pub(super) stroke: Option<Stroke>,
    pub(super) preview: Option<Preview>,
    pub(super) asked: Option<Cell>,
    pub(super) hint: Option<Hint>,
    pub(super) revealed: Option<Vec<Cell>>,
}

impl Game {
    /// An untouched game on `board`.
    pub fn new(board: Arc<Board>) -> Game {
        Game {
            board,
            position: Position::default(),
            history: History::default(),
            tally: Tally::default(),
            stroke: None,
            preview: None,
            asked: None,
            hint: None,
            revealed: None,
        }
    }

    /// The board being played.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The springs found so far, in the order found.
    pub fn locked(&self) -> &[Cell] {
        &self.position.locked
    }

    /// How many springs are still hidden.
    pub fn springs_left(&self) -> u8 {
        (self.board.springs().len() - self.locked().len()) as u8
    }

    /// The player's mark on `cell`.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.ink(cell).map(Mark::from)
    }

    /// What the player has written on `cell`.
    pub fn ink(&self, cell: Cell) -> Option<Ink> {
        self.position.inks.get(&cell).copied()
    }

    /// Every cell that is written on, in reading order.
    pub fn inks(&self) -> impl Iterator<Item = (Cell, Ink)> {
        self.position.inks.iter().map(|(&cell, &ink)| (cell, ink))
    }

    /// The gold cell that was last asked about, until it is dismissed or water is poured.
    pub fn asked(&self) -> Option<Cell> {
        self.asked
    }

    /// The river of the last wrong tap, until it is dismissed, the locked springs change or help
    /// is asked for.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// The hint that is showing. It stays until the locked springs change.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// How many different inland cells were tapped that did not lock.
    pub fn wrong_taps(&self) -> u32 {
        self.tally.wrong.len() as u32
    }

    /// How many hints were given, each stage counting as one.
    pub fn hints(&self) -> u32 {
        self.tally.hints
    }

    /// Whether the answer was shown before the first finish.
    pub fn gave_up(&self) -> bool {
        self.tally.gave_up
    }

    /// Whether the player has done anything on this board that a save would keep.
    pub fn is_begun(&self) -> bool {
        self.position != Position::default() || self.tally != Tally::default()
    }

    /// Whether every spring is locked.
    pub fn is_solved(&self) -> bool {
        self.springs_left() == 0
    }

    /// The stars of the first finish: three with no wrong tap and no hint, two with up to three
    /// of those together, and one with more or after giving up.
    pub fn stars(&self) -> Option<u8> {
        self.tally.stars
    }

    /// An answer that includes the locked springs, from giving up until a restart.
    pub fn revealed(&self) -> Option<&[Cell]> {
        self.revealed.as_deref()
    }

    /// Whether [`Action::Undo`](super::Action::Undo) would do anything.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether [`Action::Redo`](super::Action::Redo) would do anything.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }
}
