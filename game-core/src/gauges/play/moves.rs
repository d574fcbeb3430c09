//! What each action does to a game.

use super::hint::mistake;
use super::position::Position;
use super::{Action, Advice, Game, Hint, Outcome, Refusal};
use crate::Cell;
use crate::basin::{HintStage, Ink, Stroke};
use crate::gauges::{Clue, Fill};

impl Game {
    /// Plays `action`. A refusal leaves the game as it was.
    pub fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        let springs = self.position.springs.clone();
        let outcome = match action {
            Action::Choose(cell) => match self.board.setup().clue_at(cell) {
                Some(clue) => Ok(self.choose_clue(clue)),
                None => self.toggle_spring(cell),
            },
            Action::Write(cell, ink) => self.write(cell, ink),
            Action::StartStroke(cell, ink) => self.start_stroke(cell, ink),
            Action::ContinueStroke(cell) => self.carry(self.stroke.ok_or(Refusal::NoStroke)?, cell),
            Action::CrossOutDryLand => self.cross_out_dry_land(),
            Action::Unpin => match self.pins.drain(..).count() {
                0 => Err(Refusal::NothingPinned),
                _ => Ok(Outcome::UnpinnedAll),
            },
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
            Action::FollowHint => self.follow_hint(),
            Action::GiveUp => self.give_up(),
        }?;
        self.stroke = match outcome {
            Outcome::Stroked(stroke) => Some(stroke),
            _ => None,
        };
        if self.tally.is_open() {
            let hint = self.hint.as_ref().filter(|_| outcome == Outcome::Hinted);
            self.craft.note(&springs, &self.position.springs, hint);
        }
        self.settle();
        Ok(outcome)
    }

    /// Brings the hint up to date, and counts the stars of a first finish.
    pub(super) fn settle(&mut self) {
        let is_solved = self.is_solved();
        let hint = self.hint.take().filter(|_| !is_solved);
        self.hint = hint.and_then(|hint| hint.at(&self.board, &self.position));
        if is_solved {
            self.tally.finish();
        }
    }

    /// Starts a step of undo, and gives the position to change.
    fn step(&mut self) -> &mut Position {
        self.history.record(&self.position);
        &mut self.position
    }

    fn toggle_spring(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        self.check_site(cell)?;
        if self.springs().contains(&cell) {
            self.step().write(cell, None);
            Ok(Outcome::Lifted(cell))
        } else {
            self.step().place(cell);
            Ok(Outcome::Placed(cell))
        }
    }

    fn choose_clue(&mut self, clue: Clue) -> Outcome {
        let Some(place) = self.pins.iter().position(|&(_, pinned)| pinned == clue) else {
            let is_free = |number: &usize| self.pins.iter().all(|(used, _)| used != number);
            let free = (0..Game::MAX_PINS).find(is_free);
            let number = free.unwrap_or_else(|| self.pins.remove(0).0);
            self.pins.push((number, clue));
            return Outcome::Pinned(clue);
        };
        self.pins.remove(place);
        let open = self.open_cells(clue);
        if clue.is_exact() && self.fill(clue) == Fill::Met && !open.is_empty() && !self.is_solved()
        {
            Outcome::CrossedOut(clue, self.cross_out(open))
        } else {
            Outcome::Unpinned(clue)
        }
    }

    fn cross_out_dry_land(&mut self) -> Result<Outcome, Refusal> {
        self.check_unsolved()?;
        match self.dry_land() {
            cells if cells.is_empty() => Err(Refusal::NoDryLand),
            cells => Ok(Outcome::CrossedOutDryLand(self.cross_out(cells))),
        }
    }

    fn cross_out(&mut self, cells: Vec<Cell>) -> usize {
        let crosses = cells.iter().map(|&cell| (cell, Ink::RuledOut));
        self.step().inks.extend(crosses);
        cells.len()
    }

    fn write(&mut self, cell: Cell, ink: Ink) -> Result<Outcome, Refusal> {
        self.check_writable(cell)?;
        let ink = (self.ink(cell) != Some(ink)).then_some(ink);
        self.step().write(cell, ink);
        Ok(Outcome::Written(cell, ink))
    }

    fn start_stroke(&mut self, cell: Cell, ink: Ink) -> Result<Outcome, Refusal> {
        let wipes = self.ink(cell) == Some(ink);
        let stroke = Stroke {
            ink,
            wipes,
            changed: 0,
        };
        self.carry(stroke, cell)
    }

    fn carry(&mut self, mut stroke: Stroke, cell: Cell) -> Result<Outcome, Refusal> {
        let has_ink = self.ink(cell) == Some(stroke.ink);
        match self.check_writable(cell) {
            Err(refusal @ (Refusal::OffBoard | Refusal::AlreadySolved)) => return Err(refusal),
            Ok(()) if has_ink == stroke.wipes => {
                let position = match stroke.changed {
                    0 => self.step(),
                    _ => &mut self.position,
                };
                position.write(cell, (!has_ink).then_some(stroke.ink));
                stroke.changed += 1;
            }
            _ => {}
        }
        Ok(Outcome::Stroked(stroke))
    }

    fn restart(&mut self) -> Result<Outcome, Refusal> {
        if self.position != Position::default() {
            *self.step() = Position::default();
        } else if self.pins.is_empty() && self.hint.is_none() && !self.answer_shown {
            return Err(Refusal::NothingToRestart);
        }
        (self.pins, self.hint, self.answer_shown) = (Vec::new(), None, false);
        Ok(Outcome::Restarted)
    }

    fn give_hint(&mut self) -> Result<Outcome, Refusal> {
        self.check_needs_help()?;
        // A mistake made since the last stage comes before the next one.
        let is_sound = mistake(&self.board, &self.position).is_none();
        let goes_on =
            |hint: &&Hint| is_sound || !matches!(hint.advice, Advice::Step(_) | Advice::Trial(_));
        let hint = match self.hint.as_ref().filter(goes_on) {
            Some(showing) => Hint {
                stage: showing.stage.next(),
                ..showing.clone()
            },
            None => Hint::new(&self.board, &self.position).ok_or(Refusal::AlreadySolved)?,
        };
        if self.tally.is_open() && self.hint.as_ref() != Some(&hint) {
            self.tally.hints = self.tally.hints.saturating_add(1);
        }
        // The hint is about to shade catchments of its own.
        if hint.stage == HintStage::Narrow {
            self.pins.clear();
        }
        self.hint = Some(hint);
        Ok(Outcome::Hinted)
    }

    fn follow_hint(&mut self) -> Result<Outcome, Refusal> {
        let concluded = self.hint.take_if(|hint| hint.stage == HintStage::Reveal);
        concluded.ok_or(Refusal::NoConclusion)?.follow(self.step());
        Ok(Outcome::FollowedHint)
    }

    fn give_up(&mut self) -> Result<Outcome, Refusal> {
        self.check_needs_help()?;
        self.tally.gave_up |= self.tally.is_open();
        (self.hint, self.answer_shown) = (None, true);
        Ok(Outcome::GaveUp)
    }

    fn check_site(&self, cell: Cell) -> Result<(), Refusal> {
        let terrain = self.board.terrain();
        self.check_unsolved()?;
        if self.board.setup().is_site(cell) {
            Ok(())
        } else if terrain.is_inland(cell) {
            Err(Refusal::Gauge(cell))
        } else if terrain.is_shore(cell) {
            Err(Refusal::Shore(cell))
        } else if terrain.is_sea(cell) {
            Err(Refusal::Sea(cell))
        } else {
            Err(Refusal::OffBoard)
        }
    }

    fn check_writable(&self, cell: Cell) -> Result<(), Refusal> {
        self.check_site(cell)?;
        match self.springs().contains(&cell) {
            true => Err(Refusal::Spring(cell)),
            false => Ok(()),
        }
    }

    fn check_unsolved(&self) -> Result<(), Refusal> {
        match self.is_solved() {
            true => Err(Refusal::AlreadySolved),
            false => Ok(()),
        }
    }

    fn check_needs_help(&self) -> Result<(), Refusal> {
        self.check_unsolved()?;
        match self.answer_shown {
            true => Err(Refusal::AnswerShown),
            false => Ok(()),
        }
    }
}
