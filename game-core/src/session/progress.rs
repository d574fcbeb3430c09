//! How boards and days went, one by one and in total.

use super::{Streak, Totals, streaks};
use crate::Date;
use crate::puzzle::{Finish, Kind, Shelf};
use crate::save::record::board::{BoardLog, LessonRecord};
use crate::save::record::day::DayRecord;
use crate::save::record::solve::Solve;
use crate::save::summary::totals_key;
use crate::save::{Moment, Store, boards, name};
use crate::source::Source;

/// The result of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// How it went.
    pub finish: Finish,
    /// When it was solved.
    pub at: Moment,
    /// How long it took, if the timer was on throughout.
    pub time_ms: Option<u32>,
    /// Whether it is a day's, and came after that day's time had run out.
    pub late: bool,
    /// What the day had when its time ran out, if this is a later improvement. That still counts
    /// for the streak.
    pub in_time: Option<Finish>,
}

impl Solved {
    pub(super) fn of(solve: Solve) -> Solved {
        Solved {
            finish: solve.finish(),
            at: solve.at(),
            time_ms: solve.time,
            late: false,
            in_time: None,
        }
    }

    pub(super) fn of_day(day: DayRecord) -> Option<Solved> {
        let in_time = day.later.and(day.on_time).and(day.solve);
        Some(Solved {
            late: day.on_time.is_none() || in_time.is_some(),
            in_time: in_time.map(Solve::finish),
            ..Solved::of(day.later.or(day.solve)?)
        })
    }
}

/// How far one puzzle's board of one date has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// It was neither opened on its date nor solved.
    Unplayed,
    /// It was opened on its date, and is unsolved.
    Begun,
    /// Its result.
    Solved(Solved),
}

impl Day {
    /// Its result, if it has one.
    pub fn solved(self) -> Option<Solved> {
        match self {
            Day::Solved(solved) => Some(solved),
            Day::Unplayed | Day::Begun => None,
        }
    }
}

/// A `kind` here is a puzzle's [name](Kind::name).
impl Store {
    /// How the board of `date` went. A result from the first release has only its stars or drops.
    pub fn day(&self, kind: &str, date: Date) -> Day {
        let day = boards::day(self, kind, date);
        let unsolved = day.on_time.map_or(Day::Unplayed, |_| Day::Begun);
        Solved::of_day(day).map_or(unsolved, Day::Solved)
    }

    /// The result of the board whose id is [`BoardId::Code`](crate::puzzle::BoardId::Code) with
    /// this `code`.
    pub fn board_result(&self, kind: &str, code: &str) -> Option<Solved> {
        let log: BoardLog = self.get(&name::on(Shelf::Boards, kind, &code))?;
        log.result.map(Solved::of)
    }

    /// The unfinished board or lesson that was last moved on. A run is not one.
    pub fn in_play(&self, kind: Kind) -> Option<Source> {
        boards::in_play(self, kind)
    }

    /// Whether a lesson has ever been solved.
    pub fn lesson_solved(&self, kind: &str, number: u8) -> bool {
        let name = name::on(Shelf::Lessons, kind, &number);
        self.get::<LessonRecord>(&name).is_some()
    }

    pub(crate) fn record_lesson(&self, kind: &str, number: u8) {
        let name = name::on(Shelf::Lessons, kind, &number);
        self.add(&name, LessonRecord { done: true });
    }

    /// A puzzle's streak, as of `now`.
    pub fn streak(&self, kind: &str, now: Moment) -> Streak {
        streaks::streak(self, kind, now)
    }

    /// A puzzle's totals, in which each board counts once.
    pub fn totals(&self, kind: &str) -> Totals {
        let key = totals_key(kind);
        self.summed(&key).unwrap_or_else(|| {
            let (mut totals, starts) = (Totals::default(), name::boards(kind));
            let names = starts.iter().flat_map(|start| self.names(start));
            for result in names.filter_map(|name| self.get::<BoardLog>(&name)?.result) {
                totals.add(result);
            }
            self.sum(&key, Some(totals));
            totals
        })
    }
}
