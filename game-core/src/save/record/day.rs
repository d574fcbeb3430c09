use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::solve::Solve;
use crate::Date;
use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};
use crate::save::{Moment, name};

/// How one daily board went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DayRecord {
    pub solve: Option<Solve>,
    /// The player's offset from UTC, if the board counts for a streak or, while it is unsolved,
    /// was begun in time for one.
    pub on_time: Option<i32>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    on_time: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solve: Option<Solve>,
    /// The solve's stars or drops, and its stamp, for the first release.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<u64>,
}

impl Record for DayRecord {
    fn read(name: &str, json: &Value) -> Result<DayRecord, Fault> {
        let Stored {
            on_time,
            offset,
            solve,
            result,
            finished,
        } = typed(json)?;
        solve.into_iter().try_for_each(Solve::check)?;
        let offset = offset.filter(|&offset| on_time && Moment { stamp: 0, offset }.is_valid());
        let is_whole = offset.is_some() == on_time && result.is_some() == finished.is_some();
        Fault::unless(is_whole && Date::parse(name::id(name)).is_some())?;
        Ok(DayRecord {
            solve,
            on_time: offset,
        })
    }

    fn write(&self) -> Fields {
        let result = |solve: Solve| solve.stars.map(u32::from).or(solve.drops).unwrap_or(0);
        fields(&Stored {
            on_time: self.on_time.is_some(),
            offset: self.on_time,
            solve: self.solve,
            result: self.solve.map(result),
            finished: self.solve.map(|solve| solve.finished),
        })
    }

    fn merge(self, incoming: DayRecord) -> DayRecord {
        let solve = Solve::first([self.solve, incoming.solve]);
        // Having begun in time on one device does not mend a late solve on another.
        let deciding = [self, incoming]
            .into_iter()
            .filter(|day| day.solve.is_some() == solve.is_some());
        DayRecord {
            solve,
            on_time: deciding.filter_map(|day| day.on_time).min(),
        }
    }
}
