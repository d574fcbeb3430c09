use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Fault, Finish, Grade};
use crate::save::Moment;

/// When and how a board was solved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solve {
    pub finished: u64,
    #[serde(default)]
    offset: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    /// It is kept so that stats need make no board.
    #[serde(default)]
    grade: GradeName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drops: Option<u32>,
    /// The first release kept none with a day's result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<Help>,
    /// In milliseconds, if the timer ran from the first move to the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    hints: u32,
    mistakes: u32,
    gave_up: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum GradeName {
    Easy,
    Medium,
    Hard,
    #[default]
    Ungraded,
}

impl Solve {
    pub fn new(finish: Finish, at: Moment, time: Option<u32>) -> Solve {
        let Finish {
            stars,
            drops,
            hints,
            mistakes,
            gave_up,
            grade,
        } = finish;
        Solve {
            finished: at.stamp,
            offset: at.offset,
            stars,
            grade: match grade {
                Some(Grade::Easy) => GradeName::Easy,
                Some(Grade::Medium) => GradeName::Medium,
                Some(Grade::Hard) => GradeName::Hard,
                None => GradeName::Ungraded,
            },
            drops,
            help: Some(Help {
                hints,
                mistakes,
                gave_up,
            }),
            time,
        }
    }

    pub fn finish(self) -> Finish {
        let Help {
            hints,
            mistakes,
            gave_up,
        } = self.help.unwrap_or_default();
        let grade = Grade::ALL.get(self.grade as usize).copied();
        Finish {
            stars: self.stars,
            drops: self.drops,
            hints,
            mistakes,
            gave_up,
            grade,
        }
    }

    pub fn at(self) -> Moment {
        Moment {
            stamp: self.finished,
            offset: self.offset,
        }
    }

    pub fn check(self) -> Result<(), Fault> {
        let has_fair_stars = self.stars.is_none_or(|stars| (1..=3).contains(&stars));
        Fault::unless(has_fair_stars && self.at().is_valid())
    }

    /// This solve with the finish that came of playing on, if that is better. It took longer.
    pub fn improved(self, finish: Finish) -> Solve {
        let better = Solve::new(finish, self.at(), None);
        if better.beats(self) { better } else { self }
    }

    /// Whether it has more stars, or else no giving up, fewer drops or less help.
    pub fn beats(self, other: Solve) -> bool {
        self.rank() < other.rank()
    }

    /// The one that counts of two: the better, or else the earlier, with the shorter time of both.
    pub fn counted(one: Option<Solve>, other: Option<Solve>) -> Option<Solve> {
        let both = || one.into_iter().chain(other);
        let best = both().min_by_key(|solve| (solve.rank(), solve.finished))?;
        let peers = both().filter(|solve| solve.finish().gave_up == best.finish().gave_up);
        let time = peers.filter_map(|solve| solve.time).min();
        Some(Solve { time, ..best })
    }

    /// Whether both are one solve at one stage.
    pub fn is(self, other: Solve) -> bool {
        (self.at(), self.finish()) == (other.at(), other.finish())
    }

    fn rank(self) -> impl Ord {
        let finish = self.finish();
        (
            Reverse(finish.stars),
            finish.gave_up,
            finish.drops.unwrap_or(u32::MAX),
            self.help.is_none(),
            finish.hints.saturating_add(finish.mistakes),
        )
    }
}
