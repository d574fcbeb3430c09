use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::path::{Level, saved_level};
use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};
use crate::save::name;

/// The best of all runs that used no test tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
pub struct LevelRecord {
    /// The board. From level 11 each run has its own; this is the one with the best result.
    pub level: Level,
    /// The win in a run with the most points.
    pub best: Option<LevelResult>,
    /// The best win in practice, on `level` or on `in_run`.
    pub practice: Option<LevelResult>,
    /// The current run's board of this number, if it has come this far.
    pub in_run: Option<Level>,
}

/// How a level was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelResult {
    /// The points earned.
    pub points: u64,
    /// The drops used.
    pub used: u32,
    /// Whether no route uses fewer.
    pub cheapest: bool,
}

impl Record for Scores {
    fn read(_: &str, json: &Value) -> Result<Scores, Fault> {
        let scores: Scores = typed(json)?;
        Fault::unless(scores.best_level <= Level::MAX).map(|()| scores)
    }

    fn write(&self) -> Fields {
        fields(self)
    }

    fn merge(self, incoming: Scores) -> Scores {
        Scores {
            high: self.high.max(incoming.high),
            strict_high: self.strict_high.max(incoming.strict_high),
            best_level: self.best_level.max(incoming.best_level),
        }
    }
}

impl LevelRecord {
    /// The part that is stored. The rest follows from other records.
    pub(crate) fn new(level: Level, best: Option<LevelResult>) -> LevelRecord {
        LevelRecord {
            level,
            best,
            practice: None,
            in_run: None,
        }
    }
}

impl Record for LevelRecord {
    fn read(name: &str, json: &Value) -> Result<LevelRecord, Fault> {
        let level = saved_level(&typed::<String>(&json["level"])?)?;
        Fault::unless(level.number() == name::number(name)?)?;
        let best = json.get("points").or(json.get("used")).map(|_| typed(json));
        Ok(LevelRecord::new(level, best.transpose()?))
    }

    fn write(&self) -> Fields {
        let level = ("level".into(), self.level.name().into());
        self.best.iter().flat_map(fields).chain([level]).collect()
    }

    fn merge(self, incoming: LevelRecord) -> LevelRecord {
        let rank =
            |record: &LevelRecord| (record.best.map(|best| best.points), record.level.seed());
        if rank(&incoming) > rank(&self) {
            incoming
        } else {
            self
        }
    }
}
