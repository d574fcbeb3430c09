//! What has been worked out from a long history, kept so that it need not be read again.
//!
//! It says nothing that the records do not, so it may be dropped at any time.

use serde::{Deserialize, Serialize};

use super::record::solve::Solve;
use crate::puzzle::Grade;

/// The key of a puzzle's [`Totals`].
pub fn totals_key(kind: &str) -> String {
    format!("totals:{kind}")
}

/// The key of a puzzle's [`Chain`].
pub fn chain_key(kind: &str) -> String {
    format!("chain:{kind}")
}

/// Daily boards solved on consecutive dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The streak that today's board can still extend, or already has.
    pub current: u32,
    /// The longest ever.
    pub best: u32,
}

/// A puzzle's streaks, counted up to some date. Dates are days since 1970 began.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Chain {
    pub through: u32,
    /// The last date that counted, and the player's offset from UTC on it.
    pub last: Option<(u32, i32)>,
    pub length: u32,
    pub best: u32,
}

/// Totals over the results of a puzzle's boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// Boards solved.
    pub solved: u32,
    /// Boards that earned one, two and three stars.
    pub stars: [u32; 3],
    /// Easy, medium, hard and ungraded.
    grades: [GradeTotals; 4],
}

/// Totals over the boards of one grade. A board that was given up has no time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradeTotals {
    /// Boards solved.
    pub solved: u32,
    /// The shortest time.
    pub best_ms: Option<u32>,
    timed: u32,
    total_ms: u64,
}

impl Totals {
    /// The totals of the boards with this grade, or with none.
    pub fn grade(&self, grade: Option<Grade>) -> GradeTotals {
        self.grades[place(grade)]
    }

    pub(crate) fn add(&mut self, solve: Solve) {
        let (finish, count) = (solve.finish(), |total: &mut u32| {
            *total = total.saturating_add(1)
        });
        let grade = &mut self.grades[place(finish.grade)];
        count(&mut self.solved);
        count(&mut grade.solved);
        if let Some(stars @ 1..=3) = finish.stars {
            count(&mut self.stars[usize::from(stars) - 1]);
        }
        if let Some(time) = solve.time.filter(|_| !finish.gave_up) {
            count(&mut grade.timed);
            grade.total_ms = grade.total_ms.saturating_add(time.into());
            grade.best_ms = Some(grade.best_ms.map_or(time, |best| best.min(time)));
        }
    }
}

impl GradeTotals {
    /// The mean time of the boards that were timed.
    pub fn mean_ms(&self) -> Option<u32> {
        self.total_ms
            .checked_div(self.timed.into())
            .map(|mean| mean as u32)
    }
}

fn place(grade: Option<Grade>) -> usize {
    grade.map_or(Grade::ALL.len(), |grade| grade as usize)
}
