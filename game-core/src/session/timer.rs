//! The time spent on a board up to its first solve. The app does the measuring.

use super::Session;
use crate::puzzle::Puzzle;
use crate::save::record::board::{BoardLog, BoardRecord};
use crate::save::{Moment, Store};

impl Store {
    /// Adds time in which the board was on screen. Call it before each action, and when the player
    /// leaves, for as long as [`Settings::timer`](crate::save::Settings::timer) is on.
    ///
    /// It is ignored once the board is solved, and on a board that has had an untimed move.
    pub fn add_time<P: Puzzle>(&mut self, session: &Session<P>, ms: u32, now: Moment) {
        let Some(name) = session.record_name() else {
            return;
        };
        let mut record = self.get(&name).unwrap_or_else(|| BoardRecord::<P> {
            game: session.game.save(),
            log: BoardLog::new(now),
        });
        let BoardLog { first, spent, .. } = record.log;
        if first.is_none() && (spent.is_some() || record.game == session.blank()) {
            record.log.spent = Some(spent.unwrap_or(0).saturating_add(ms));
            self.put(&name, &record);
        }
    }

    /// The milliseconds on the board's timer, or those of its first solve. `None` if it is not timed.
    pub fn time_spent<P: Puzzle>(&self, session: &Session<P>) -> Option<u32> {
        let log: BoardLog = self.get(&session.record_name()?).unwrap_or_default();
        let untouched = || (session.game.save() == session.blank()).then_some(0);
        log.first
            .map_or(log.spent.or_else(untouched), |first| first.time)
    }
}
