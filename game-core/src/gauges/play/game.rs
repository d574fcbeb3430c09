use std::sync::Arc;

use super::Hint;
use super::craft::Craft;
use super::position::Position;
use crate::Cell;
use crate::basin::{Ink, Stroke, Tally};
use crate::gauges::sites::Sites;
use crate::gauges::{Board, Clue, Fill};
use crate::puzzle::History;

/// A Gauges board in play.
///
/// Placing a spring is free and never judged. Only hints and giving up are counted, until the
/// first finish, through undo and restart.
///
/// ```
/// use game_core::gauges::{Action, Board, Config, Game};
///
/// let board = Board::generate(Config::default()).finish().unwrap();
/// let mut game = Game::new(board.clone().into());
/// for &spring in board.springs() {
///     game.apply(Action::Choose(spring))?;
/// }
/// assert_eq!(game.stars(), Some(3));
/// # Ok::<(), game_core::gauges::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) board: Arc<Board>,
    pub(super) position: Position,
    pub(super) history: History<Position>,
    pub(super) tally: Tally,
    pub(super) craft: Craft,
    pub(super) stroke: Option<Stroke>,
    /// Each clue with its place in [`Game::pins`], oldest first.
    pub(super) pins: Vec<(usize, Clue)>,
    pub(super) hint: Option<Hint>,
    pub(super) answer_shown: bool,
}

/// The open cells of two clues, each list in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// Those of the first clue alone.
    pub first: Vec<Cell>,
    /// Those of both.
    pub shared: Vec<Cell>,
    /// Those of the second clue alone.
    pub second: Vec<Cell>,
}

impl Game {
    /// How many catchments can be pinned at once. One more takes the place of the oldest.
    pub const MAX_PINS: usize = 3;

    /// An untouched game on `board`.
    pub fn new(board: Arc<Board>) -> Game {
        Game {
            board,
            position: Position::default(),
            history: History::default(),
            tally: Tally::default(),
            craft: Craft::default(),
            stroke: None,
            pins: Vec::new(),
            hint: None,
            answer_shown: false,
        }
    }

    /// The board being played.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// The player's springs, in the order placed.
    pub fn springs(&self) -> &[Cell] {
        &self.position.springs
    }

    /// What the player has written on `cell`.
    pub fn ink(&self, cell: Cell) -> Option<Ink> {
        self.position.inks.get(&cell).copied()
    }

    /// The pinned clues, oldest first. Each keeps a number below [`Game::MAX_PINS`] for its pattern.
    pub fn pins(&self) -> &[(usize, Clue)] {
        &self.pins
    }

    /// The player's springs in the catchment of `clue`, in reading order.
    pub fn springs_above(&self, clue: Clue) -> Vec<Cell> {
        self.cells(self.placed(clue))
    }

    /// Whether `clue` is short, met or over.
    pub fn fill(&self, clue: Clue) -> Fill {
        clue.fill(self.placed(clue).len())
    }

    /// Whether `cell` could hold a spring, and has neither a spring nor a cross.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.board.setup().is_site(cell)
            && !self.springs().contains(&cell)
            && !self.position.is_ruled_out(cell)
    }

    /// The open cells in the catchment of `clue`, in reading order.
    pub fn open_cells(&self, clue: Clue) -> Vec<Cell> {
        self.cells(self.open(clue))
    }

    /// The open cells above dry shore or a 0, in reading order.
    pub fn dry_land(&self) -> Vec<Cell> {
        let setup = self.board.setup();
        let dry = setup.clues().iter().filter(|clue| clue.asks() == 0);
        self.cells(self.open(Clue::Total(0)) & dry.map(|&clue| setup.catchment(clue)).collect())
    }

    /// Which open cells two clues share, and which they do not.
    pub fn compare(&self, first: Clue, second: Clue) -> Comparison {
        let (first, second) = (self.open(first), self.open(second));
        Comparison {
            first: self.cells(first - second),
            shared: self.cells(first & second),
            second: self.cells(second - first),
        }
    }

    /// The hint that is showing, as it now stands. It stays for as long as its clues show any of it.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// How many hints were given, each stage counting as one.
    pub fn hints(&self) -> u32 {
        self.tally.hints
    }

    /// Whether the answer was shown before the first finish.
    pub fn gave_up(&self) -> bool {
        self.tally.gave_up
    }

    /// The answer, from giving up until a restart.
    pub fn revealed(&self) -> Option<&[Cell]> {
        self.answer_shown.then(|| self.board.springs())
    }

    /// The player's springs that the answer lacks, while that is showing.
    pub fn wrong_springs(&self) -> Vec<Cell> {
        let is_wrong = |cell: &Cell| self.revealed().is_some_and(|answer| !answer.contains(cell));
        self.springs().iter().copied().filter(is_wrong).collect()
    }

    /// Whether the springs meet every clue, which only the one answer does.
    pub fn is_solved(&self) -> bool {
        let answer = self.board.springs();
        self.springs().len() == answer.len() && self.springs().iter().all(|s| answer.contains(s))
    }

    /// The stars of the first finish: three with no hint, two with up to three, and one with more
    /// or after giving up.
    pub fn stars(&self) -> Option<u8> {
        self.tally.stars
    }

    fn placed(&self, clue: Clue) -> Sites {
        let setup = self.board.setup();
        setup.catchment(clue) & setup.catchments().sites(self.springs())
    }

    fn open(&self, clue: Clue) -> Sites {
        let setup = self.board.setup();
        let crosses = setup
            .catchments()
            .sites(&self.position.inked(Ink::RuledOut));
        (setup.catchment(clue) & setup.sites()) - self.placed(clue) - crosses
    }

    fn cells(&self, sites: Sites) -> Vec<Cell> {
        self.board.setup().catchments().cells(sites)
    }
}
