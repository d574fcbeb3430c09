use std::sync::Arc;

use super::action::{Action, Change, Outcome, Refusal, Work};
use super::hint::Hint;
use super::score::Score;
use crate::Cell;
use crate::puzzle::History;
use crate::villages::board::Board;
use crate::villages::cells::Cells;

/// A board in play.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) board: Arc<Board>,
    pub(super) dug: Cells,
    pub(super) history: History<Cells>,
    /// Every cell that a hint has pointed to.
    pub(super) hinted: Cells,
    /// The hint on display.
    pub(super) hint: Option<Hint>,
    /// The network that was put aside.
    pub(super) attempt: Cells,
    pub(super) gave_up: bool,
    pub(super) best: Option<Score>,
    pub(super) finished: bool,
}

impl Game {
    /// A game with nothing dug.
    pub fn new(board: Arc<Board>) -> Game {
        Game {
            board,
            dug: Cells::NONE,
            history: History::default(),
            hinted: Cells::NONE,
            hint: None,
            attempt: Cells::NONE,
            gave_up: false,
            best: None,
            finished: false,
        }
    }

    /// Plays one action.
    ///
    /// # Errors
    ///
    /// Why nothing happened.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let before = self.dug;
        if !matches!(action, Action::Stroke(..)) {
            self.history.end_stroke(&before);
        }
        match action {
            Action::EndStroke => {}
            _ if self.is_at_par() => return Err(Refusal::AtPar),
            _ if self.finished => return Err(Refusal::Finished),
            Action::Finish if self.best.is_none() => return Err(Refusal::NotWatered),
            Action::Finish => {
                (self.finished, self.hint) = (true, None);
                return Ok(Outcome::Finished);
            }
            Action::Toggle(cell) => self.toggle(cell)?,
            Action::Stroke(work, cells) => {
                cells.into_iter().for_each(|cell| self.stroke(work, cell))
            }
            Action::Restart | Action::Keep if before.is_empty() => return Err(Refusal::NothingDug),
            Action::Restart => self.history.record(&std::mem::take(&mut self.dug)),
            Action::Keep => {
                self.attempt = before;
                return Ok(Outcome::Kept);
            }
            Action::Return if self.kept_drops().is_none() => return Err(Refusal::NothingKept),
            Action::Return => {
                self.history.record(&before);
                self.dug = self.attempt;
            }
            Action::Undo => {
                let undone = self.history.undo(&mut self.dug);
                undone.then_some(()).ok_or(Refusal::NothingToUndo)?;
            }
            Action::Redo => {
                let redone = self.history.redo(&mut self.dug);
                redone.then_some(()).ok_or(Refusal::NothingToRedo)?;
            }
            Action::Hint | Action::GiveUp if self.gave_up => return Err(Refusal::AnswerShown),
            Action::Hint => return self.take_hint(),
            Action::GiveUp => {
                (self.gave_up, self.hint) = (true, None);
                return Ok(Outcome::GaveUp);
            }
        }
        if self.dug == before {
            return Ok(Outcome::Unchanged);
        }
        self.hint = (self.hint.take()).and_then(|hint| hint.pointer().at(&self.board, self.dug));
        self.keep_score();
        Ok(Outcome::Changed(self.change_since(before)))
    }

    fn toggle(&mut self, cell: Cell) -> Result<(), Refusal> {
        let tile = self.board.setup().tile(cell);
        tile.cost().ok_or(Refusal::CannotDig(cell, tile))?;
        self.history.record(&self.dug);
        self.dug = self.worked(
            if self.is_dug(cell) {
                Work::Fill
            } else {
                Work::Dig
            },
            cell,
        );
        Ok(())
    }

    fn stroke(&mut self, work: Work, cell: Cell) {
        let dug = self.worked(work, cell);
        if dug != self.dug && !self.is_at_par() {
            self.history.record_stroke(&self.dug);
            self.dug = dug;
        }
    }

    fn worked(&self, work: Work, cell: Cell) -> Cells {
        match work {
            Work::Dig => self.dug | (Cells::only(cell) & self.board.land().diggable()),
            Work::Fill => self.dug - Cells::only(cell),
        }
    }

    fn take_hint(&mut self) -> Result<Outcome, Refusal> {
        let hint = match self.hint.take() {
            Some(shown) => Hint {
                stage: shown.stage.next(),
                ..shown
            },
            None => Hint::new(&self.board, self.dug).ok_or(Refusal::AtPar)?,
        };
        self.hinted |= Cells::only(hint.cell);
        self.hint = Some(hint);
        Ok(Outcome::Hinted)
    }

    pub(super) fn keep_score(&mut self) {
        self.best = self.best.into_iter().chain(self.score()).min();
    }

    fn change_since(&self, before: Cells) -> Change {
        let land = self.board.land();
        let [had, has] = [before, self.dug].map(|dug| land.wet(dug) & land.villages);
        Change {
            dug: (self.dug - before).to_vec(),
            filled: (before - self.dug).to_vec(),
            drops: self.drops() as i32 - land.cost(before) as i32,
            gained: (has - had).to_vec(),
            lost: (had - has).to_vec(),
        }
    }

    /// What a drag does that starts on `from` and first enters `to`: it fills if it runs along a
    /// trench, and otherwise digs.
    pub fn work_of_drag(&self, from: Cell, to: Cell) -> Work {
        match self.is_dug(from) && self.is_dug(to) {
            true => Work::Fill,
            false => Work::Dig,
        }
    }

    /// The board.
    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// Whether `cell` is dug.
    pub fn is_dug(&self, cell: Cell) -> bool {
        self.dug.contains(cell)
    }

    /// The dug cells, in reading order.
    pub fn dug(&self) -> Vec<Cell> {
        self.dug.to_vec()
    }

    /// The cells that hold water, in reading order.
    pub fn wet(&self) -> Vec<Cell> {
        self.board.land().wet(self.dug).to_vec()
    }

    /// The dug cells that water does not reach, in reading order.
    pub fn dry_trenches(&self) -> Vec<Cell> {
        (self.dug - self.board.land().wet(self.dug)).to_vec()
    }

    /// The villages without water, in reading order.
    pub fn dry_villages(&self) -> Vec<Cell> {
        let land = self.board.land();
        (land.villages - land.wet(self.dug)).to_vec()
    }

    /// The drops of every dug cell, joined or not.
    pub fn drops(&self) -> u32 {
        self.board.land().cost(self.dug)
    }

    /// The score of the network as it stands, if it waters every village.
    pub fn score(&self) -> Option<Score> {
        self.board.land().waters_all(self.dug).then(|| Score {
            gave_up: self.gave_up,
            drops: self.drops(),
            hints: self.hints(),
        })
    }

    /// The best score of this game, which no later move takes away.
    pub fn best(&self) -> Option<Score> {
        self.best
    }

    /// Whether every village has water at par, which ends the game.
    pub fn is_at_par(&self) -> bool {
        self.score()
            .is_some_and(|score| score.drops == self.board.par())
    }

    /// How many hints were taken.
    pub fn hints(&self) -> u32 {
        self.hinted.len()
    }

    /// The hint on display, as it now stands. It stays for as long as it is about the same cell.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// The cells that the hint on display marks, in reading order.
    pub fn hinted_cells(&self) -> Vec<Cell> {
        self.hint().map(Hint::cells).unwrap_or_default()
    }

    /// The drops of the network that was put aside, unless there is none or it is on the board.
    pub fn kept_drops(&self) -> Option<u32> {
        let is_other = !self.attempt.is_empty() && self.attempt != self.dug;
        is_other.then(|| self.board.land().cost(self.attempt))
    }

    /// The cells of the par network that is on display after giving up.
    pub fn answer(&self) -> Option<Vec<Cell>> {
        self.gave_up.then(|| self.board.par_network())
    }
}
