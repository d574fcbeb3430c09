use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::solve::Solve;
use crate::Date;
use crate::puzzle::{Fault, Finish, Kind, Shelf};
use crate::save::format::{Fields, Record, fields, typed};
use crate::save::kinds::{self, Standing, rules};
use crate::save::{Moment, name};

/// Progress on one board of any puzzle.
#[derive(Clone, PartialEq)]
pub struct BoardRecord {
    pub kind: Kind,
    /// The fields of the puzzle's saved form.
    pub game: Value,
    pub log: BoardLog,
    /// The records that it was merged from, for as long as its board has not been at hand to check
    /// them against.
    pub parts: Vec<Value>,
}

/// The part of a board's record that is the same for every puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardLog {
    /// When the game last changed.
    pub stamp: u64,
    /// The board's one result. Its fields lie beside the others.
    #[serde(skip)]
    pub result: Option<Solve>,
    /// A replay that beat the result, from when those were kept.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Solve>,
    /// Milliseconds on the timer, for as long as it runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spent: Option<u32>,
    /// The last stretch of the clock that `spent` includes.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<(u64, u64)>,
    /// The date whose daily board it was played as, in days since 1970 began.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<u32>,
    /// Whether play goes on although there is a result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    playing: bool,
    /// Whether it has been played again since the solve that counts.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    replayed: bool,
}

impl BoardLog {
    pub fn daily(self) -> Option<Date> {
        self.daily.map(|days| Date::from_days(days.into()))
    }

    pub fn set_daily(&mut self, date: Option<Date>) {
        self.daily = date.map(Date::days).or(self.daily);
    }

    pub fn is_unfinished(self) -> bool {
        self.result.is_none() || self.playing
    }

    /// Whether a game that stands so is being played again, and can change nothing.
    pub fn is_replay(self, standing: Standing) -> bool {
        let has_left =
            |result: Solve| !standing.is_over && standing.finish != Some(result.finish());
        self.result
            .is_some_and(|result| self.replayed || self.best.is_some() || has_left(result))
    }

    /// Notes a move from one standing to another.
    pub fn note_move(&mut self, before: Standing, after: Standing, now: Moment) {
        self.stamp = now.after(self.stamp);
        if self.result.is_none() || !before.is_over && !self.is_replay(before) {
            self.note_finish(after.finish, now);
        } else {
            self.replayed |= !before.is_over || !after.is_over;
            self.spent = None;
        }
        self.note_standing(after);
    }

    /// Takes the finish of the first solve, which may have been reached or improved at `now`.
    pub fn note_finish(&mut self, finish: Option<Finish>, now: Moment) {
        let Some(finish) = finish else { return };
        let first = self.result.unwrap_or(Solve::new(finish, now, None));
        self.result = Some(first.improved(finish));
    }

    /// Stops the clock if the game is over.
    pub fn note_standing(&mut self, standing: Standing) {
        self.playing = self.result.is_some() && !standing.is_over;
        if let Some(result) = self.result.as_mut().filter(|_| standing.is_over) {
            result.time = result.time.into_iter().chain(self.spent.take()).min();
        }
        self.counted = self.spent.and(self.counted);
    }

    /// Adds the `ms` up to `now`, but for any that another window has counted.
    pub fn add_time(&mut self, ms: u32, now: Moment) {
        let (from, to) = (now.stamp.saturating_sub(ms.into()), now.stamp);
        let touches = |&(start, end): &(u64, u64)| start <= to && from <= end;
        let (start, end) = self.counted.filter(touches).unwrap_or((to, to));
        let twice = end.min(to).saturating_sub(start.max(from)) as u32;
        self.spent = Some(self.spent.unwrap_or(0).saturating_add(ms - twice));
        self.counted = Some((start.min(from), end.max(to)));
    }
}

impl Record for BoardLog {
    fn read(_: &str, json: &Value) -> Result<BoardLog, Fault> {
        let result = json.get("finished").map(|_| typed(json)).transpose()?;
        let log = BoardLog {
            result,
            ..typed(json)?
        };
        result
            .into_iter()
            .chain(log.best)
            .try_for_each(Solve::check)?;
        Fault::unless(log.result.is_some() || log.best.is_none()).map(|()| log)
    }

    fn write(&self) -> Fields {
        let mut all = fields(self);
        all.extend(self.result.iter().flat_map(fields));
        all
    }

    fn merge(self, incoming: BoardLog) -> BoardLog {
        // Play that went untimed on either side would make the time too short.
        let spent = self.spent.zip(incoming.spent).map(|(a, b)| a.max(b));
        let result = Solve::counted(self.result, incoming.result);
        BoardLog {
            stamp: self.stamp.max(incoming.stamp),
            result,
            best: Solve::counted(self.best, incoming.best),
            spent,
            counted: spent.and(self.counted),
            daily: self.daily.or(incoming.daily),
            playing: result.is_some() && self.is_unfinished() && incoming.is_unfinished(),
            replayed: self.replayed || incoming.replayed,
        }
    }
}

impl Record for BoardRecord {
    fn read(name: &str, json: &Value) -> Result<BoardRecord, Fault> {
        let (kind, shelf) = name::shelf_of(name).ok_or(Fault::Damaged)?;
        let id = (shelf != Shelf::LessonBoards).then(|| name::id(name));
        Ok(BoardRecord {
            kind,
            game: (rules(kind).read)(id, json)?,
            log: BoardLog::read(name, json)?,
            parts: json["parts"].as_array().cloned().unwrap_or_default(),
        })
    }

    fn write(&self) -> Fields {
        let mut all = self.game.as_object().cloned().unwrap_or_default();
        for (field, value) in self.log.write() {
            let is_free = field == "stars" || !all.contains_key(&field);
            debug_assert!(is_free, "{field} is the store's");
            all.insert(field, value);
        }
        if !self.parts.is_empty() {
            all.insert("parts".into(), self.parts.clone().into());
        }
        all
    }

    fn merge(self, incoming: BoardRecord) -> BoardRecord {
        let log = self.log.merge(incoming.log);
        let (earlier, later) = match incoming.log.stamp > self.log.stamp {
            true => (&self, &incoming),
            false => (&incoming, &self),
        };
        let counts = |record: &&Self| {
            record
                .log
                .result
                .zip(log.result)
                .is_some_and(|(a, b)| a.is(b))
        };
        let first = [later, earlier].into_iter().find(counts);
        // A replay changes nothing, and so cannot end the other side's solve that is still going on.
        let is_outrun = |it: &Self| it.log.replayed && it.log.best.is_none() && !counts(&it);
        if let Some(live) = first.filter(|first| first.log.playing && !first.log.replayed)
            && (is_outrun(earlier) || is_outrun(later))
        {
            let mut merged = live.clone();
            (merged.log.result, merged.log.daily) = (log.result, log.daily);
            merged.log.stamp = log.stamp;
            return merged;
        }
        let game = (rules(self.kind).merge)(&earlier.game, &later.game, first.map(|it| &it.game));
        BoardRecord {
            game: game.unwrap_or(self.game),
            log,
            ..self
        }
    }

    fn holds(&self, other: &BoardRecord) -> bool {
        let is_moot = !self.log.is_unfinished() || !other.log.is_unfinished();
        is_moot || (rules(self.kind).holds)(&self.game, &other.game) == Ok(true)
    }

    fn fits_its_board(&self, name: &str) -> bool {
        let judge = rules(self.kind).is_quick.then(|| kinds::judge(name));
        judge
            .flatten()
            .is_none_or(|judge| judge(&self.game).is_some())
    }
}

/// That a lesson was solved.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LessonRecord {
    pub done: bool,
}

impl Record for LessonRecord {
    fn read(name: &str, json: &Value) -> Result<LessonRecord, Fault> {
        let record: LessonRecord = typed(json)?;
        Fault::unless(record.done && u8::try_from(name::number(name)?).is_ok()).map(|()| record)
    }

    fn write(&self) -> Fields {
        fields(self)
    }

    fn merge(self, _: LessonRecord) -> LessonRecord {
        self
    }
}
