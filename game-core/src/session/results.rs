//! How boards went, one by one and in total.

use std::cmp::Reverse;

use super::{Session, Totals};
use crate::puzzle::{Finish, Puzzle};
use crate::save::record::board::{BoardLog, LessonRecord};
use crate::save::record::solve::Solve;
use crate::save::{Moment, Store, name};

/// The first release stamped a day and its board apart, by at most this many milliseconds.
const SAME_SOLVE_MS: u64 = 1000;

/// One solve of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// How it went.
    pub finish: Finish,
    /// When.
    pub at: Moment,
    /// How long it took, if it was a first solve with the timer on throughout.
    pub time_ms: Option<u32>,
    /// Whether it is a day's result that does not count for the streak.
    pub late: bool,
}

/// The solves that are kept of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Results {
    /// The first, which stats count.
    pub first: Solved,
    /// The one with most stars, then fewest drops, then least help. It may be the first.
    pub best: Solved,
}

impl Solved {
    pub(super) fn new(solve: Solve, late: bool) -> Solved {
        Solved {
            finish: solve.finish(),
            at: solve.at(),
            time_ms: solve.time,
            late,
        }
    }
}

impl Store {
    /// The result to show and to share: the day's for a daily board, and otherwise the board's
    /// first. No replay changes it. A board that is not saved has none.
    pub fn result<P: Puzzle>(&self, session: &Session<P>) -> Option<Solved> {
        let first = self
            .get::<BoardLog>(&session.record_name()?)
            .and_then(|log| log.first);
        let day = session
            .daily
            .map(|date| self.day_record(P::KIND, date))
            .unwrap_or_default();
        let Some(solve) = day.solve else {
            return first.map(|first| Solved::new(first, false));
        };
        // The first release kept the help with the board alone.
        let same = first.filter(|first| first.finished.abs_diff(solve.finished) < SAME_SOLVE_MS);
        let fuller = same.filter(|_| solve.help.is_none()).map(|mut same| {
            same.drops = solve.drops;
            same
        });
        Some(Solved::new(fuller.unwrap_or(solve), day.on_time.is_none()))
    }

    /// How the board went whose id is [`BoardId::Code`](crate::puzzle::BoardId::Code) with this
    /// `code`, in the puzzle of this [`kind`](Puzzle::KIND).
    pub fn board_result(&self, kind: &str, code: &str) -> Option<Results> {
        let log: BoardLog = self.get(&name::board(kind, code, None))?;
        Some(Results {
            first: Solved::new(log.first?, false),
            best: Solved::new(log.best()?, false),
        })
    }

    /// The ids of the boards that have progress in the puzzle of this `kind`, the last played first.
    pub fn played_boards(&self, kind: &str) -> Vec<String> {
        let starts = name::boards(kind);
        let mut names = Vec::from_iter(starts.iter().flat_map(|start| self.names(start)));
        names.sort_by_cached_key(|name| Reverse(self.get::<BoardLog>(name).map(|log| log.stamp)));
        names.iter().map(|name| name::id(name).to_owned()).collect()
    }

    /// Whether a lesson of the puzzle of this `kind` has ever been solved.
    pub fn lesson_solved(&self, kind: &str, number: u8) -> bool {
        self.get::<LessonRecord>(&name::lesson(kind, number))
            .is_some()
    }

    /// The totals of the puzzle of this `kind`, in which each board counts once.
    pub fn totals(&self, kind: &str) -> Totals {
        if let Some(&totals) = self.summary().totals.get(kind) {
            return totals;
        }
        let mut totals = Totals::default();
        let boards = name::boards(kind)
            .into_iter()
            .flat_map(|start| self.names(&start));
        for first in boards.filter_map(|name| self.get::<BoardLog>(&name)?.first) {
            totals.add(first);
        }
        self.amend_summary(|summary| _ = summary.totals.insert(kind.to_owned(), totals));
        totals
    }

    /// Follows a change to a board's first solve.
    pub(super) fn update_totals(&self, kind: &str, before: Option<Solve>, after: Option<Solve>) {
        if before != after {
            self.amend_summary(
                |summary| match (before, after, summary.totals.get_mut(kind)) {
                    (None, Some(first), Some(totals)) => totals.add(first),
                    _ => _ = summary.totals.remove(kind),
                },
            );
        }
    }
}
