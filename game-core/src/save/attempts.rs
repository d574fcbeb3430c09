//! Water Path boards that are played outside a run.

use super::key::{Daily, Key};
use super::record::{Record, SavedAttempt};
use super::{Moment, PlayError, Refresh, Store};
use crate::Date;
use crate::path::{Action, Attempt, Board, Level, Outcome};

/// A Water Path board that is played without lives, and has no effect on runs or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathSlot {
    /// Any level.
    Practice(Level),
    /// The board of a day.
    Daily(Date),
}

impl PathSlot {
    pub(super) fn board(self) -> Board {
        match self {
            PathSlot::Practice(level) => Board::new(level),
            PathSlot::Daily(date) => Board::daily(date),
        }
    }
}

impl Store {
    /// The board in `slot`, with the path saved on it.
    pub fn attempt(&self, slot: PathSlot) -> Attempt {
        let mut attempt = Attempt::new(slot.board());
        self.refresh_attempt(slot, &mut attempt);
        attempt
    }

    /// Catches `attempt`, which came from `slot`, up with storage, plays `action` and saves.
    pub fn play_attempt(
        &mut self,
        slot: PathSlot,
        attempt: &mut Attempt,
        action: Action,
        now: Moment,
    ) -> Result<Outcome, PlayError> {
        self.refresh_attempt(slot, attempt);
        if action == Action::Hint && self.guards(attempt.board()) {
            return Err(PlayError::Guarded);
        }
        let before = SavedAttempt::of(attempt);
        let outcome = attempt.apply(action).map_err(PlayError::Refused)?;
        if SavedAttempt::of(attempt) != before {
            self.save_attempt(slot, attempt, now);
            if let PathSlot::Daily(date) = slot {
                let finish = attempt.won().map(|points| (now, points.used as u8));
                self.record_day(Daily::Path, date, finish, now);
            }
        }
        Ok(outcome)
    }

    /// Catches `attempt`, which came from `slot`, up with what other tabs have saved.
    pub fn refresh_attempt(&self, slot: PathSlot, attempt: &mut Attempt) -> Refresh {
        let saved = match self.get(Key::Attempt(slot)) {
            Some(Record::Attempt(saved, _)) if saved != SavedAttempt::of(attempt) => saved,
            _ => return Refresh::Unchanged,
        };
        let Some(newer) = saved.restore(attempt.board().clone()) else {
            self.reject(Key::Attempt(slot));
            return Refresh::Unchanged;
        };
        *attempt = newer;
        Refresh::Updated
    }

    /// Starts the board in `slot` afresh. A daily board keeps its first result.
    pub fn replay_attempt(&mut self, slot: PathSlot, now: Moment) -> Attempt {
        let played = self.attempt(slot);
        let fresh = Attempt::new(played.board().clone());
        if played != fresh {
            self.save_attempt(slot, &fresh, now);
        }
        fresh
    }

    fn save_attempt(&mut self, slot: PathSlot, attempt: &Attempt, now: Moment) {
        let stamp = match self.get(Key::Attempt(slot)) {
            Some(Record::Attempt(_, stamp)) => stamp,
            _ => 0,
        };
        let record = Record::Attempt(SavedAttempt::of(attempt), now.after(stamp));
        self.put(Key::Attempt(slot), record);
    }
}
