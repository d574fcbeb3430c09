//! High scores, levels reached and totals.

use super::key::{Daily, Key};
use super::record::Record;
use super::{Moment, Store, Streak};
use crate::path::{Level, Run};

/// The best of all runs that used no test tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scores {
    /// The high score of ordinary runs.
    pub high: u64,
    /// The high score of strict runs.
    pub strict_high: u64,
    /// The highest level reached, or 0 before the first run.
    pub best_level: u32,
}

/// A level number that a run has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelRecord {
    /// The board. From level 11 each run has its own; this is the one with the best result.
    pub level: Level,
    /// The win with the most points.
    pub best: Option<LevelResult>,
}

/// How a level was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelResult {
    /// The points earned.
    pub points: u64,
    /// The drops used.
    pub used: u32,
    /// Whether no route uses fewer.
    pub cheapest: bool,
}

/// Totals over all Basin boards, each counted once, and the daily streaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Easy boards solved.
    pub easy: u32,
    /// Medium boards solved.
    pub medium: u32,
    /// Hard boards solved.
    pub hard: u32,
    /// Boards with several answers solved.
    pub ungraded: u32,
    /// Boards that earned one, two and three stars.
    pub stars: [u32; 3],
    /// The streak of Daily Basin.
    pub basin_streak: Streak,
    /// The streak of Daily Path.
    pub path_streak: Streak,
}

impl Store {
    /// The high scores and the best level. It reads one record.
    pub fn scores(&self) -> Scores {
        match self.get(Key::Scores) {
            Some(Record::Scores(scores)) => scores,
            _ => Scores::default(),
        }
    }

    /// Every level reached, in order.
    pub fn levels(&self) -> Vec<LevelRecord> {
        let mut levels: Vec<LevelRecord> = Vec::new();
        for (_, record) in self.scan("level:") {
            if let Record::Level(record) = record {
                let number = record.level.number();
                let place = levels.partition_point(|known| known.level.number() < number);
                levels.insert(place, record);
            }
        }
        levels
    }

    /// The totals as of `now`. It reads the record of every board played.
    pub fn stats(&self, now: Moment) -> Stats {
        let (mut grades, mut stars) = ([0; 4], [0; 3]);
        for (_, record) in self.scan("basin:") {
            if let Record::Basin(saved) = record
                && let Some(finish) = saved.finish
            {
                grades[finish.grade] += 1;
                stars[usize::from(finish.stars) - 1] += 1;
            }
        }
        let [easy, medium, hard, ungraded] = grades;
        Stats {
            easy,
            medium,
            hard,
            ungraded,
            stars,
            basin_streak: self.streak(Daily::Basin, now),
            path_streak: self.streak(Daily::Path, now),
        }
    }

    pub(super) fn record_achievements(&mut self, run: &Run) {
        if run.used_test_tools() {
            return;
        }
        let scores = Scores {
            high: if run.is_strict() { 0 } else { run.score() },
            strict_high: if run.is_strict() { run.score() } else { 0 },
            best_level: run.level(),
        };
        self.add(Key::Scores, Record::Scores(scores));

        let attempt = run.attempt();
        let best = attempt.won().map(|points| LevelResult {
            points: points.total(),
            used: points.used,
            cheapest: attempt.is_cheapest(),
        });
        let level = attempt.board().level();
        let record = Record::Level(LevelRecord { level, best });
        self.add(Key::Level(run.level()), record);
    }
}
