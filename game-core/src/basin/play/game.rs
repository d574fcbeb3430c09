use std::mem;
use std::sync::Arc;

use super::reasoning::{answer_holding, next_step};
use super::{Action, Hint, HintStage, Mark, Outcome, Position, Preview, Progress, Refusal, Tally};
use crate::Cell;
use crate::basin::Board;

/// Enough for any sitting, and it keeps a game cheap to clone.
const UNDO_DEPTH: usize = 500;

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
    board: Arc<Board>,
    position: Position,
    undo: Vec<Position>,
    redo: Vec<Position>,
    tally: Tally,
    preview: Option<Preview>,
    hint: Option<Hint>,
    revealed: Option<Vec<Cell>>,
}

impl Game {
    /// An untouched game on `board`.
    pub fn new(board: Arc<Board>) -> Game {
        Game {
            board,
            position: Position::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            tally: Tally::default(),
            preview: None,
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
        self.position.mark(cell)
    }

    /// The river of the last wrong tap, until the locked springs change or help is asked for.
    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// The hint that is showing. It stays until the locked springs change.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// How many different cells were tapped that did not lock.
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

    /// Whether [`Action::Undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether [`Action::Redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Plays `action`. A refusal leaves the game as it was.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        match action {
            Action::Tap(cell) => self.tap(cell),
            Action::Mark(cell, mark) => self.toggle_mark(cell, mark),
            Action::Undo => {
                let earlier = self.undo.pop().ok_or(Refusal::NothingToUndo)?;
                let left = self.move_to(earlier);
                self.redo.push(left);
                Ok(Outcome::Undone)
            }
            Action::Redo => {
                let later = self.redo.pop().ok_or(Refusal::NothingToRedo)?;
                let left = self.move_to(later);
                self.undo.push(left);
                Ok(Outcome::Redone)
            }
            Action::Restart => self.restart(),
            Action::Hint => self.give_hint(),
            Action::GiveUp => self.give_up(),
        }
    }

    fn tap(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        self.check_free(cell)?;
        if !self.would_lock(cell) {
            if self.tally.is_open() && self.revealed.is_none() {
                self.tally.add_wrong(cell);
            }
            self.preview = Some(Preview::new(&self.board, cell));
            return Ok(Outcome::Previewed);
        }
        let mut next = self.position.clone();
        next.locked.push(cell);
        next.set_mark(cell, None);
        self.advance(next);
        if self.is_solved() {
            self.tally.finish();
            return Ok(Outcome::Solved { cell });
        }
        let number = self.locked().len() as u8;
        Ok(Outcome::Locked { cell, number })
    }

    fn toggle_mark(&mut self, cell: Cell, mark: Mark) -> Result<Outcome, Refusal> {
        self.check_free(cell)?;
        let mark = (self.mark(cell) != Some(mark)).then_some(mark);
        let mut next = self.position.clone();
        next.set_mark(cell, mark);
        self.advance(next);
        Ok(Outcome::Marked { cell, mark })
    }

    fn restart(&mut self) -> Result<Outcome, Refusal> {
        if self.position != Position::default() {
            self.advance(Position::default());
        } else if self.preview.is_none() && self.hint.is_none() && self.revealed.is_none() {
            return Err(Refusal::NothingToRestart);
        }
        (self.preview, self.hint, self.revealed) = (None, None, None);
        Ok(Outcome::Restarted)
    }

    fn give_hint(&mut self) -> Result<Outcome, Refusal> {
        self.check_needs_help()?;
        let showing = self.hint.as_ref().map(|hint| hint.stage);
        let stage = showing.map_or(HintStage::Nudge, HintStage::next);
        self.hint = Some(self.hint_at(stage).ok_or(Refusal::AlreadySolved)?);
        self.preview = None;
        if self.tally.is_open() && showing != Some(stage) {
            self.tally.hints = self.tally.hints.saturating_add(1);
        }
        Ok(Outcome::Hinted)
    }

    fn give_up(&mut self) -> Result<Outcome, Refusal> {
        self.check_needs_help()?;
        self.tally.gave_up |= self.tally.is_open();
        (self.preview, self.hint) = (None, None);
        self.revealed = answer_holding(&self.board, self.locked());
        Ok(Outcome::GaveUp)
    }

    fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
        if !cell.is_within(self.board.size()) {
            Err(Refusal::OffBoard)
        } else if self.board.is_sea(cell) {
            Err(Refusal::Sea(cell))
        } else if self.locked().contains(&cell) {
            Err(Refusal::AlreadyLocked(cell))
        } else {
            Ok(())
        }
    }

    fn check_needs_help(&self) -> Result<(), Refusal> {
        if self.is_solved() {
            Err(Refusal::AlreadySolved)
        } else if self.revealed.is_some() {
            Err(Refusal::AnswerShown)
        } else {
            Ok(())
        }
    }

    fn would_lock(&self, cell: Cell) -> bool {
        let springs = [self.locked(), &[cell]].concat();
        !self.is_solved() && answer_holding(&self.board, &springs).is_some()
    }

    fn hint_at(&self, stage: HintStage) -> Option<Hint> {
        next_step(&self.board, self.locked()).map(|step| step.hint(stage))
    }

    /// Makes a move that can be undone.
    fn advance(&mut self, next: Position) {
        let left = self.move_to(next);
        if self.undo.len() == UNDO_DEPTH {
            self.undo.remove(0);
        }
        self.undo.push(left);
        self.redo.clear();
    }

    /// Returns the position that was left.
    fn move_to(&mut self, next: Position) -> Position {
        let left = mem::replace(&mut self.position, next);
        if left.locked != self.position.locked {
            (self.preview, self.hint) = (None, None);
            // With several answers, a new spring may belong to another than the one shown.
            let fits = |answer: &[Cell]| self.locked().iter().all(|cell| answer.contains(cell));
            if self.revealed().is_some_and(|answer| !fits(answer)) {
                self.revealed = answer_holding(&self.board, self.locked());
            }
        }
        left
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress {
            position: self.position.clone(),
            tally: self.tally.clone(),
            hint: self.hint.as_ref().map(|hint| hint.stage),
            answer_shown: self.revealed.is_some(),
        }
    }

    /// The game with this progress, unless no play on `board` could have led to it.
    pub(crate) fn restore(board: Arc<Board>, progress: &Progress) -> Option<Game> {
        let Progress {
            position, tally, ..
        } = progress;
        let mut game = Game::new(board);
        for &cell in &tally.wrong {
            game.check_free(cell).ok()?;
        }
        for &cell in &position.locked {
            game.check_free(cell).ok()?;
            game.would_lock(cell).then_some(())?;
            game.position.locked.push(cell);
        }
        for &cell in position.ruled_out.iter().chain(&position.maybe) {
            game.check_free(cell).ok()?;
        }
        game.position = position.clone();
        game.tally = tally.clone();
        if game.is_solved() && tally.is_open() {
            return None;
        }
        if let Some(stage) = progress.hint {
            game.hint = Some(game.hint_at(stage)?);
        }
        if progress.answer_shown {
            game.revealed = answer_holding(&game.board, game.locked());
        }
        Some(game)
    }
}
