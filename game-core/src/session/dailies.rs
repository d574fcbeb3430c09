//! How each day went, and whether it counts for a streak.

use super::Solved;
use crate::Date;
use crate::save::record::day::DayRecord;
use crate::save::record::solve::Solve;
use crate::save::{Moment, Store, name};

/// How far one puzzle's board of one date has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    /// It was neither opened on its date nor solved.
    Unplayed,
    /// It was opened on its date, and is unsolved.
    Begun,
    /// Its first result.
    Solved(Solved),
}

impl Day {
    /// Its first result, if it has one.
    pub fn solved(self) -> Option<Solved> {
        match self {
            Day::Solved(solved) => Some(solved),
            Day::Unplayed | Day::Begun => None,
        }
    }
}

impl Store {
    /// How the board of `date` went in the puzzle of this [`kind`](crate::puzzle::Puzzle::KIND).
    /// A result from the first release has only its stars or drops.
    pub fn day(&self, kind: &str, date: Date) -> Day {
        let DayRecord { solve, on_time } = self.day_record(kind, date);
        match (solve, on_time) {
            (Some(solve), _) => Day::Solved(Solved::new(solve, on_time.is_none())),
            (None, Some(_)) => Day::Begun,
            (None, None) => Day::Unplayed,
        }
    }

    pub(super) fn day_record(&self, kind: &str, date: Date) -> DayRecord {
        self.get(&name::day(kind, date)).unwrap_or_default()
    }

    /// Notes that a daily board is being played, and its first solve if it has had one.
    pub(super) fn record_day(&mut self, kind: &str, date: Date, first: Option<Solve>, now: Moment) {
        let known = self.day_record(kind, date);
        let begun = known.on_time.or(on_time(date, now));
        let day = match (known.solve, first) {
            (None, Some(solve)) => {
                let has_grace = solve.at().is_before_noon_on(date.plus_days(1));
                DayRecord {
                    solve: first,
                    on_time: begun.filter(|_| has_grace).or(on_time(date, solve.at())),
                }
            }
            (solve, _) => {
                // Playing on may have improved the very solve that the day has.
                let same = first.filter(|first| solve.is_some_and(|day| day.at() == first.at()));
                DayRecord {
                    solve: Solve::first([solve, same]),
                    on_time: begun,
                }
            }
        };
        if day != known {
            self.put(&name::day(kind, date), &day);
            self.amend_summary(|summary| {
                let is_stale = |name: &str, through| name == kind && date.days() <= through;
                summary
                    .chains
                    .retain(|name, chain| !is_stale(name, chain.through));
            });
        }
    }
}

/// The offset of `moment`, if it is in time for the board of `date`. Tomorrow's board is in time
/// too once a friend further east can have sent it. Otherwise solving it then would leave nothing
/// to solve on the day.
fn on_time(date: Date, moment: Moment) -> Option<i32> {
    (moment.date() <= date && moment.has_begun_somewhere(date)).then_some(moment.offset)
}
