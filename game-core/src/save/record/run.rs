use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::path::{Level, Run, SavedRun};
use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};
use crate::save::name;

/// A run, or the tombstone of one, which keeps an older file or tab from reviving it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    /// `None` once the run has ended. Its fields lie beside the others.
    #[serde(skip)]
    pub state: Option<SavedRun>,
    /// When the state last changed.
    pub stamp: u64,
    /// When the run was last played or switched to. Switching must not make its state look newer.
    pub played: u64,
    /// How far an ended run came. The first release did not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reached: Option<Reach>,
    /// A live state that lost a merge, and can still be resumed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displaced: Option<SavedRun>,
}

/// How far a run came. The further of two is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Reach {
    level: u32,
    score: u64,
    pub strict: bool,
}

impl Reach {
    pub fn of(run: &Run) -> Reach {
        Reach {
            level: run.level(),
            score: run.score(),
            strict: run.is_strict(),
        }
    }

    fn of_saved(state: &SavedRun) -> Reach {
        let level = state.attempt.level().map_or(0, Level::number);
        Reach {
            level,
            score: state.score,
            strict: state.strict,
        }
    }
}

impl RunRecord {
    pub fn reach(&self) -> Option<Reach> {
        self.state.as_ref().map(Reach::of_saved).or(self.reached)
    }

    /// If it has ended, when it was last played and whether it was strict.
    pub fn end(&self) -> Option<(u64, bool)> {
        let was_strict = self.reached.is_some_and(|reach| reach.strict);
        self.state.is_none().then_some((self.played, was_strict))
    }

    pub fn live_states(&self) -> impl Iterator<Item = &SavedRun> {
        self.state.iter().chain(&self.displaced)
    }

    /// Whether this holds at least the lives and the score of `other`.
    fn covers(&self, other: &SavedRun) -> bool {
        (self.state.as_ref())
            .is_some_and(|own| own.lives >= other.lives && own.score >= other.score)
    }
}

impl Record for RunRecord {
    fn read(name: &str, json: &Value) -> Result<RunRecord, Fault> {
        let is_live = !typed::<bool>(&json["ended"])?;
        let state = is_live.then(|| typed(json)).transpose()?;
        let (record, seed) = (
            RunRecord {
                state,
                ..typed(json)?
            },
            name::number(name)?,
        );
        record
            .live_states()
            .try_for_each(|state| state.check(seed))?;
        Ok(record)
    }

    fn write(&self) -> Fields {
        let mut all = fields(self);
        all.insert("ended".into(), self.state.is_none().into());
        all.extend(self.state.iter().flat_map(fields));
        all
    }

    /// The further state prevails, and of two that are as far the later.
    fn merge(self, incoming: RunRecord) -> RunRecord {
        let is_overtaken = match (self.reach(), incoming.reach()) {
            (Some(own), Some(other)) if own != other => other > own,
            (Some(_), None) => false,
            _ => incoming.stamp > self.stamp,
        };
        let (winner, loser) = if is_overtaken {
            (incoming, self)
        } else {
            (self, incoming)
        };
        // What a file brings is stale if it loses, unless nobody can tell how far the winner came.
        let may_matter = is_overtaken || winner.reach().is_none();
        let lost = loser
            .state
            .filter(|state| may_matter && !winner.covers(state));
        let rivals = [loser.displaced, winner.displaced.clone(), lost]
            .into_iter()
            .flatten();
        let others = rivals.filter(|state| Some(state) != winner.state.as_ref());
        RunRecord {
            played: winner.played.max(loser.played),
            displaced: others.max_by_key(Reach::of_saved),
            ..winner
        }
    }

    fn fits_its_board(&self, name: &str) -> bool {
        name::number(name).is_ok_and(|seed| {
            self.live_states()
                .all(|state| state.restore(seed).is_some())
        })
    }
}
