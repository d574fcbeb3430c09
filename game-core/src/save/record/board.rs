use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::solve::Solve;
use crate::puzzle::{Fault, Finish, Puzzle};
use crate::save::format::{Fields, Record, fields, typed};
use crate::save::{Moment, name};

/// Progress on one board of any puzzle.
pub struct BoardRecord<P: Puzzle> {
    pub game: P::Saved,
    pub log: BoardLog,
}

/// The part of a board's record that is the same for every puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BoardLog {
    /// When the game last changed.
    pub stamp: u64,
    /// Its fields lie beside the others.
    #[serde(skip)]
    pub first: Option<Solve>,
    /// A later solve that beat the first.
    #[serde(rename = "best", skip_serializing_if = "Option::is_none")]
    better: Option<Solve>,
    /// Milliseconds on the timer, until the first solve.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spent: Option<u32>,
}

impl BoardLog {
    pub fn new(now: Moment) -> BoardLog {
        BoardLog {
            stamp: now.unix_ms(),
            ..BoardLog::default()
        }
    }

    pub fn best(self) -> Option<Solve> {
        self.better.or(self.first)
    }

    /// Notes a solve, which is the first only if there was none.
    pub fn add(&mut self, solve: Solve) {
        self.set_solves(self.first.or(Some(solve)), Some(solve));
    }

    /// Notes that a board which was solved already now has this finish, with no new start between.
    pub fn improve(&mut self, from: Finish, to: Finish, now: Moment) {
        match self.first.filter(|first| first.finish() == from) {
            Some(first) => self.set_solves(Some(first.improved(to)), None),
            None => self.add(Solve::new(to, now, None)),
        }
    }

    fn set_solves(&mut self, first: Option<Solve>, rival: Option<Solve>) {
        self.better = Solve::best([first, self.best(), rival]).filter(|&best| Some(best) != first);
        self.first = first;
        self.spent = self.spent.filter(|_| first.is_none());
    }
}

impl Record for BoardLog {
    fn read(_: &str, json: &Value) -> Result<BoardLog, Fault> {
        let first = json.get("finished").map(|_| typed(json)).transpose()?;
        let log = BoardLog {
            first,
            ..typed(json)?
        };
        log.first
            .into_iter()
            .chain(log.better)
            .try_for_each(Solve::check)?;
        Fault::unless(log.first.is_some() || log.better.is_none()).map(|()| log)
    }

    fn write(&self) -> Fields {
        let first = self.first.iter().flat_map(fields);
        fields(self).into_iter().chain(first).collect()
    }

    fn merge(mut self, incoming: BoardLog) -> BoardLog {
        self.stamp = self.stamp.max(incoming.stamp);
        // Play that went untimed on either side would make the time too short.
        self.spent = self.spent.zip(incoming.spent).map(|(a, b)| a.max(b));
        self.set_solves(Solve::first([self.first, incoming.first]), incoming.best());
        self
    }
}

impl<P: Puzzle> Record for BoardRecord<P> {
    fn read(name: &str, json: &Value) -> Result<Self, Fault> {
        let game = typed(json)?;
        P::check(name::id(name), &game)?;
        let log = BoardLog::read(name, json)?;
        Ok(BoardRecord { game, log })
    }

    fn write(&self) -> Fields {
        let mut all = fields(&self.game);
        for (field, value) in self.log.write() {
            debug_assert!(
                field == "stars" || !all.contains_key(&field),
                "{field} is the store's"
            );
            all.insert(field, value);
        }
        all
    }

    fn merge(self, incoming: Self) -> Self {
        let log = self.log.merge(incoming.log);
        let (earlier, later) = match incoming.log.stamp > self.log.stamp {
            true => (&self, &incoming),
            false => (&incoming, &self),
        };
        let was_first = |record: &&Self| log.first.is_some() && record.log.first == log.first;
        let first = [later, earlier].into_iter().find(was_first);
        let game = P::merge(&earlier.game, &later.game, first.map(|first| &first.game));
        BoardRecord { game, log }
    }
}

/// That a lesson was solved.
#[derive(Serialize, Deserialize)]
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
