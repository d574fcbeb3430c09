//! All of a session that does not depend on its puzzle.

use serde_json::Value;

use super::Solved;
use crate::Date;
use crate::puzzle::{BoardId, Kind};
use crate::save::kinds::{Judge, Standing, source_of};
use crate::save::record::board::{BoardLog, BoardRecord};
use crate::save::{Moment, Store, boards, name};
use crate::source::Source;

/// The first release stamped a day and its board apart, by at most this many milliseconds.
const SAME_SOLVE_MS: u64 = 1000;

/// Where a game is kept.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    kind: Kind,
    name: String,
    daily: Option<Date>,
    /// The player's offset from UTC on opening it.
    offset: i32,
    pub is_lesson: bool,
    pub source: Option<Source>,
}

impl Place {
    pub fn new(kind: &str, id: &BoardId, daily: Option<Date>, now: Moment) -> Option<Place> {
        let (name, kind) = (name::board(kind, id, daily)?, Kind::named(kind)?);
        let source = daily.map(|date| Source::Daily(kind, date));
        Some(Place {
            source: source.or_else(|| source_of(&name)),
            is_lesson: matches!(id, BoardId::Lesson(_)),
            offset: now.offset,
            kind,
            name,
            daily,
        })
    }

    /// Readies the record for play.
    pub fn open(&self, store: &Store, judge: &Judge, now: Moment) {
        // A lesson may have been redrawn since, and is no loss.
        let is_spent = |record: BoardRecord| judge(&record.game).is_none_or(|(_, it)| it.is_over);
        if self.is_lesson && store.get(&self.name).is_some_and(is_spent) {
            store.remove(&self.name);
        }
        boards::settle(store, &self.name, judge, now);
    }

    /// Notes that a daily board is being played, with its result if it has one.
    pub fn note_day(&self, store: &Store, now: Moment) {
        let Some(date) = self.daily else { return };
        let log = self.log(store);
        boards::change_day(store, self.kind.name(), date, &|day| {
            let day = day.opened(date, now);
            let changed = boards::last_change(log, now);
            log.result
                .map_or(day, |result| day.solved(date, result, changed))
        });
    }

    pub fn stored(&self, store: &Store, judge: &Judge) -> Option<(String, Value)> {
        let mut record: BoardRecord = store.get(&self.name)?;
        if !record.parts.is_empty() {
            let changed = Moment::new(record.log.stamp as i64, self.offset);
            boards::settle(store, &self.name, judge, changed);
            record = store.get(&self.name)?;
        }
        Some((self.name.clone(), record.game))
    }

    pub fn log(&self, store: &Store) -> BoardLog {
        store.get(&self.name).unwrap_or_default()
    }

    /// Saves `game` after a move from one standing to another.
    pub fn keep(&self, store: &Store, game: Value, [before, after]: [Standing; 2], now: Moment) {
        let known = self.log(store);
        let mut record = self.record(game, known);
        // A move with the timer off would make the time too short.
        record.log.spent = known.spent.filter(|_| store.settings().timer);
        record.log.note_move(before, after, now);
        record.log.set_daily(self.daily);
        boards::keep(store, &self.name, &record, known.result, now);
        self.note_day(store, now);
        if let Some(source) = self.source.as_ref().filter(|_| !after.is_over) {
            boards::bring_to_front(store, self.kind, &self.name, source, now);
        }
    }

    pub fn result(&self, store: &Store) -> Option<Solved> {
        let result = self.log(store).result.filter(|_| !self.is_lesson);
        let day = self
            .daily
            .map(|date| boards::day(store, self.kind.name(), date));
        let Some(mut day) = day.filter(|day| day.solve.is_some()) else {
            return result.map(Solved::of);
        };
        // The first release kept the help with the board alone.
        if let (Some(solve), Some(result)) = (&mut day.solve, result)
            && result.finished.abs_diff(solve.finished) < SAME_SOLVE_MS
        {
            solve.help = solve.help.or(result.help);
        }
        Solved::of_day(day)
    }

    /// The record with `ms` more on its timer, if that is running. `blank` is an untouched game.
    pub fn timed(&self, store: &Store, blank: Value, ms: u32, now: Moment) -> Option<BoardRecord> {
        let known = store.get(&self.name);
        let mut record = known.unwrap_or_else(|| self.record(blank.clone(), BoardLog::default()));
        let is_untouched = record.log.result.is_none() && record.game == blank;
        let is_running = !self.is_lesson && (record.log.spent.is_some() || is_untouched);
        record.log.add_time(ms, now);
        is_running.then_some(record)
    }

    pub fn put(&self, store: &Store, record: &BoardRecord) {
        store.put(&self.name, record);
    }

    fn record(&self, game: Value, log: BoardLog) -> BoardRecord {
        BoardRecord {
            kind: self.kind,
            game,
            log,
            parts: Vec::new(),
        }
    }
}
