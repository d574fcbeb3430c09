//! Results of the daily boards, and streaks.

use std::sync::Arc;

use super::key::{Daily, Key};
use super::record::{Record, SavedDay};
use super::{Moment, PathSlot, Store};
use crate::Date;
use crate::basin::{Board, Game};
use crate::path::Attempt;

/// A journey that puts the clock forward by this many minutes can swallow a whole date.
const DATE_LINE_JUMP: i32 = 12 * 60;

/// The first results of one date's two boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyDone {
    /// The stars for Daily Basin, if it was solved.
    pub basin: Option<u8>,
    /// The drops used on Daily Path, if it was won.
    pub path: Option<u32>,
}

/// Daily boards solved on consecutive dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The streak that today's board can still extend, or already has.
    pub current: u32,
    /// The longest ever.
    pub best: u32,
}

impl Store {
    /// Like [`Store::basin`] for the daily board of `date`. It counts the board as begun, and as
    /// done if it was already solved through its code.
    pub fn open_daily_basin(&mut self, board: Arc<Board>, date: Date, now: Moment) -> Game {
        self.note_opened(Daily::Basin, date, now);
        let game = self.basin(board);
        let saved = game.board().config().map(|config| self.saved_basin(config));
        if let Some(finish) = saved.and_then(|saved| saved.finish) {
            self.record_day(Daily::Basin, date, Some((finish.when, finish.stars)), now);
        }
        game
    }

    /// Like [`Store::attempt`] for the daily board of `date`. It counts the board as begun.
    pub fn open_daily_path(&mut self, date: Date, now: Moment) -> Attempt {
        self.note_opened(Daily::Path, date, now);
        self.attempt(PathSlot::Daily(date))
    }

    /// How the boards of `date` went, whenever they were played.
    pub fn daily_done(&self, date: Date) -> DailyDone {
        let result = |daily| self.day(daily, date).finish.map(|(_, result)| result);
        DailyDone {
            basin: result(Daily::Basin),
            path: result(Daily::Path).map(u32::from),
        }
    }

    /// Someone who studies a board until after midnight began it in time, though nothing is saved
    /// until the first move.
    fn note_opened(&mut self, daily: Daily, date: Date, now: Moment) {
        let key = Key::Day(daily, date);
        if is_on_time(date, now) && self.opened.iter().all(|&(opened, _)| opened != key) {
            self.opened.push((key, now));
        }
    }

    /// Notes play on a daily board, and when and with what result it was finished if it is.
    pub(super) fn record_day(
        &mut self,
        daily: Daily,
        date: Date,
        finish: Option<(Moment, u8)>,
        now: Moment,
    ) {
        let (key, known) = (Key::Day(daily, date), self.day(daily, date));
        let opened = self.opened.iter().find(|&&(opened, _)| opened == key);
        let moments = [opened.map(|o| o.1), finish.map(|f| f.0), Some(now)];
        let on_time = moments.into_iter().flatten().find(|&m| is_on_time(date, m));
        let finish = finish.map(|(when, result)| (when.stamp, result));
        let day = SavedDay {
            finish: known.finish.or(finish),
            on_time: known.on_time.or(on_time.map(|moment| moment.offset)),
        };
        if day != known {
            self.put(key, Record::Day(day));
        }
    }

    pub(super) fn streak(&self, daily: Daily, now: Moment) -> Streak {
        let (mut streak, mut length, mut last) = (Streak::default(), 0, None);
        for (key, record) in self.scan("daily-") {
            if let (Key::Day(kind, date), Record::Day(day)) = (key, record)
                && let (Some(_), Some(offset)) = (day.finish, day.on_time)
                // A date that is still to come was played under a wrong clock.
                && kind == daily && now.has_begun_somewhere(date)
            {
                let goes_on = last.is_some_and(|last| follows(last, (date, offset)));
                length = if goes_on { length + 1 } else { 1 };
                streak.best = streak.best.max(length);
                last = Some((date, offset));
            }
        }
        if last.is_some_and(|last| follows(last, (now.date(), now.offset))) {
            streak.current = length;
        }
        streak
    }

    fn day(&self, daily: Daily, date: Date) -> SavedDay {
        match self.get(Key::Day(daily, date)) {
            Some(Record::Day(day)) => day,
            _ => SavedDay::default(),
        }
    }
}

/// Tomorrow's board is on time too once a friend further east can have sent it. Otherwise solving
/// it then would leave nothing to solve on the day.
fn is_on_time(date: Date, moment: Moment) -> bool {
    moment.date() <= date && moment.has_begun_somewhere(date)
}

/// Whether no date was missed between two, each with the offset from UTC where the player was.
fn follows((last, last_offset): (Date, i32), (next, offset): (Date, i32)) -> bool {
    let skipped = i32::from(offset - last_offset >= DATE_LINE_JUMP);
    next <= last.plus_days(1 + skipped)
}
