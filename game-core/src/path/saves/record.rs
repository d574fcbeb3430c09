use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::path::{Attempt, Level, Run, SavedRun};
use crate::puzzle::{Fault, Puzzle};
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
    /// The live states that lost a merge, and can still be resumed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rivals: Vec<SavedRun>,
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
        self.state.iter().chain(&self.rivals)
    }
}

/// Whether `one` has come as far as `other` on the same terms, with as many lives and points.
fn covers(one: &SavedRun, other: &SavedRun) -> bool {
    Reach::of_saved(one).level >= Reach::of_saved(other).level
        && (one.lives >= other.lives && one.score >= other.score)
        && (one.strict == other.strict && one.test_tools <= other.test_tools)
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

    /// The further state prevails, and of two that are as far the later. Any other live state stays
    /// as a rival, unless one that stays covers it.
    fn merge(self, incoming: RunRecord) -> RunRecord {
        let is_overtaken = match (self.reach(), incoming.reach()) {
            (Some(own), Some(other)) if own != other => other > own,
            (Some(_), None) => false,
            _ => incoming.stamp > self.stamp,
        };
        let states = Vec::from_iter(self.live_states().chain(incoming.live_states()).cloned());
        let played = self.played.max(incoming.played);
        let winner = if is_overtaken { incoming } else { self };
        let mut merged = RunRecord { played, ..winner };
        for state in states {
            if !merged.live_states().any(|kept| covers(kept, &state)) {
                merged.rivals.retain(|rival| !covers(&state, rival));
                merged.rivals.push(state);
            }
        }
        merged
    }

    fn holds(&self, other: &RunRecord) -> bool {
        other.live_states().all(|other| {
            let mut covering = self.live_states().filter(|kept| covers(kept, other));
            covering.any(|kept| Attempt::holds(&kept.attempt, &other.attempt))
        })
    }

    fn fits_its_board(&self, name: &str) -> bool {
        name::number(name).is_ok_and(|seed| {
            self.live_states()
                .all(|state| state.restore(seed).is_some())
        })
    }
}
