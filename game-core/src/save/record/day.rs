use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::solve::Solve;
use crate::Date;
use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};
use crate::save::{Moment, name};

/// How one daily board went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DayRecord {
    /// If it is on time, as it stood when the time ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solve: Option<Solve>,
    /// That solve as it was improved afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub later: Option<Solve>,
    /// The player's offset from UTC, if the board counts for a streak or, while it is unsolved,
    /// was begun in time for one.
    #[serde(rename = "offset", skip_serializing_if = "Option::is_none")]
    pub on_time: Option<i32>,
}

impl DayRecord {
    /// This day once its board is open at `now`.
    pub fn opened(self, date: Date, now: Moment) -> DayRecord {
        DayRecord {
            on_time: self.on_time.or(on_time(date, now)),
            ..self
        }
    }

    /// This day with its board's `result`, as that stood `at` some moment.
    pub fn solved(mut self, date: Date, result: Solve, at: Moment) -> DayRecord {
        let Some(kept) = self.solve else {
            let begun = self.on_time.filter(|_| result.at().is_in_grace_of(date));
            self.on_time = begun.or(on_time(date, result.at()));
            self.solve = Some(result);
            return self;
        };
        let is_late = self.on_time.is_some() && !at.is_in_grace_of(date);
        let improves = |known: Solve| result.at() == known.at() && result.beats(known);
        let is_later = |later: Solve| !result.beats(later) || improves(later);
        if self.later.is_some_and(is_later) || improves(kept) && is_late {
            self.later = Solve::counted(self.later.filter(|&it| !improves(it)), Some(result));
        } else if improves(kept) {
            self.solve = Some(result);
        } else if kept.help.is_some() {
            // The first release let a replay clear its board's solve, so its days stand alone.
            self.solve = Solve::counted(self.solve, Some(result));
        }
        self.tidied()
    }

    fn tidied(mut self) -> DayRecord {
        let is_better = |later: &Solve| self.solve.is_some_and(|solve| later.beats(solve));
        self.later = self.later.filter(is_better);
        self
    }
}

/// The offset of `moment`, if it is in time for the board of `date`. Tomorrow's board is in time
/// too once a friend further east can have sent it. Otherwise solving it then would leave nothing
/// to solve on the day.
fn on_time(date: Date, moment: Moment) -> Option<i32> {
    (moment.date() <= date && moment.has_begun_somewhere(date)).then_some(moment.offset)
}

impl Record for DayRecord {
    fn read(name: &str, json: &Value) -> Result<DayRecord, Fault> {
        let (mut day, is_on_time): (DayRecord, bool) = (typed(json)?, typed(&json["on_time"])?);
        day.solve
            .into_iter()
            .chain(day.later)
            .try_for_each(Solve::check)?;
        let is_valid = |&offset: &i32| is_on_time && Moment { stamp: 0, offset }.is_valid();
        day.on_time = day.on_time.filter(is_valid);
        let is_whole = day.on_time.is_some() == is_on_time;
        Fault::unless(is_whole && Date::parse(name::id(name)).is_some()).map(|()| day.tidied())
    }

    fn write(&self) -> Fields {
        let mut all = fields(self);
        all.insert("on_time".into(), self.on_time.is_some().into());
        all
    }

    fn merge(self, incoming: DayRecord) -> DayRecord {
        let solve = Solve::counted(self.solve, incoming.solve);
        // Having begun in time on one device does not mend a late solve on another.
        let deciding = [self, incoming]
            .into_iter()
            .filter(|day| day.solve.is_some() == solve.is_some());
        let merged = DayRecord {
            solve,
            later: Solve::counted(self.later, incoming.later),
            on_time: deciding.filter_map(|day| day.on_time).min(),
        };
        merged.tidied()
    }
}
