//! What each action does to a game.

use super::progress::Position;
use super::reasoning::{answer_holding, next_step};
use super::{Action, Game, Hint, HintStage, Ink, Mark, Outcome, Preview, Refusal, Stroke};
use crate::Cell;

impl Game {
    /// Plays `action`. A refusal leaves the game as it was.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let locked = self.position.locked.clone();
        let outcome = match action {
            Action::Tap(cell) => self.tap(cell),
            Action::Mark(cell, mark) => self.write(cell, mark.into()),
            Action::Write(cell, ink) => self.write(cell, ink),
            Action::StartStroke(cell, ink) => self.start_stroke(cell, ink),
            Action::ContinueStroke(cell) => self.carry(self.stroke.ok_or(Refusal::NoStroke)?, cell),
            Action::Ask(cell) => self.ask(cell),
            Action::Dismiss => self.dismiss(),
            Action::Undo => match self.history.undo(&mut self.position) {
                true => Ok(Outcome::Undone),
                false => Err(Refusal::NothingToUndo),
            },
            Action::Redo => match self.history.redo(&mut self.position) {
                true => Ok(Outcome::Redone),
                false => Err(Refusal::NothingToRedo),
            },
            Action::Restart => self.restart(),
            Action::Hint => self.give_hint(),
            Action::GiveUp => self.give_up(),
        }?;
        self.stroke = match outcome {
            Outcome::Stroked(stroke) => Some(stroke),
            _ => None,
        };
        if self.position.locked != locked {
            self.follow_springs();
        }
        Ok(outcome)
    }

    fn tap(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        self.check_free(cell)?;
        if !self.would_lock(cell) {
            // The rules say that no spring is on the shore, so a tap there is no guess.
            if self.tally.is_open() && self.revealed.is_none() && !self.board.is_shore(cell) {
                self.tally.wrong.insert(cell);
            }
            (self.preview, self.asked) = (Some(Preview::new(&self.board, cell)), None);
            return Ok(Outcome::Previewed);
        }
        self.history.record(&self.position);
        self.position.lock(cell);
        if self.is_solved() {
            self.tally.finish();
            return Ok(Outcome::Solved { cell });
        }
        let number = self.locked().len() as u8;
        Ok(Outcome::Locked { cell, number })
    }

    fn write(&mut self, cell: Cell, ink: Ink) -> Result<Outcome, Refusal> {
        self.check_free(cell)?;
        let ink = (self.ink(cell) != Some(ink)).then_some(ink);
        self.history.record(&self.position);
        self.position.write(cell, ink);
        let mark = ink.map(Mark::from);
        Ok(Outcome::Marked { cell, mark })
    }

    fn start_stroke(&mut self, cell: Cell, ink: Ink) -> Result<Outcome, Refusal> {
        let stroke = Stroke {
            ink,
            wipes: self.ink(cell) == Some(ink),
            changed: 0,
        };
        self.carry(stroke, cell)
    }

    fn carry(&mut self, mut stroke: Stroke, cell: Cell) -> Result<Outcome, Refusal> {
        let is_free = match self.check_free(cell) {
            Err(Refusal::OffBoard) => return Err(Refusal::OffBoard),
            checked => checked.is_ok(),
        };
        let has_ink = self.ink(cell) == Some(stroke.ink);
        if is_free && has_ink == stroke.wipes {
            if stroke.changed == 0 {
                self.history.record(&self.position);
            }
            self.position.write(cell, (!has_ink).then_some(stroke.ink));
            stroke.changed += 1;
        }
        Ok(Outcome::Stroked(stroke))
    }

    fn ask(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        if !self.board.is_gold(cell) {
            return Err(Refusal::NotGold(cell));
        }
        (self.preview, self.asked) = (None, Some(cell));
        Ok(Outcome::Asked)
    }

    fn dismiss(&mut self) -> Result<Outcome, Refusal> {
        match (self.preview.take(), self.asked.take()) {
            (None, None) => Err(Refusal::NothingToDismiss),
            _ => Ok(Outcome::Dismissed),
        }
    }

    fn restart(&mut self) -> Result<Outcome, Refusal> {
        let was_showing = self.dismiss().is_ok() || self.hint.is_some() || self.revealed.is_some();
        if self.position != Position::default() {
            self.history.record(&self.position);
        } else if !was_showing {
            return Err(Refusal::NothingToRestart);
        }
        (self.position, self.hint, self.revealed) = (Position::default(), None, None);
        Ok(Outcome::Restarted)
    }

    fn give_hint(&mut self) -> Result<Outcome, Refusal> {
        self.check_needs_help()?;
        let showing = self.hint.as_ref().map(|hint| hint.stage);
        let stage = showing.map_or(HintStage::Nudge, HintStage::next);
        self.hint = Some(self.hint_at(stage).ok_or(Refusal::AlreadySolved)?);
        (self.preview, self.asked) = (None, None);
        if self.tally.is_open() && showing != Some(stage) {
            self.tally.hints = self.tally.hints.saturating_add(1);
        }
        Ok(Outcome::Hinted)
    }

    fn give_up(&mut self) -> Result<Outcome, Refusal> {
        self.check_needs_help()?;
        self.tally.gave_up |= self.tally.is_open();
        (self.preview, self.asked, self.hint) = (None, None, None);
        self.revealed = answer_holding(&self.board, self.locked());
        Ok(Outcome::GaveUp)
    }

    /// Puts away all that was about the springs as they stood before.
    fn follow_springs(&mut self) {
        (self.preview, self.asked, self.hint) = (None, None, None);
        // With several answers, a new spring may belong to another than the one shown.
        let fits = |answer: &[Cell]| self.locked().iter().all(|cell| answer.contains(cell));
        if self.revealed().is_some_and(|answer| !fits(answer)) {
            self.revealed = answer_holding(&self.board, self.locked());
        }
    }

    pub(super) fn check_free(&self, cell: Cell) -> Result<(), Refusal> {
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

    pub(super) fn would_lock(&self, cell: Cell) -> bool {
        let springs = [self.locked(), &[cell]].concat();
        !self.is_solved() && answer_holding(&self.board, &springs).is_some()
    }

    pub(super) fn hint_at(&self, stage: HintStage) -> Option<Hint> {
        next_step(&self.board, self.locked()).map(|step| step.hint(stage))
    }
}
