//! Runs, which add lives and a score to board after board.

use std::cmp::Reverse;

use serde_json::Value;

use super::record::{Reach, RunRecord};
use super::{LEVELS_PER_PAGE, LevelRecord, RUNS, SCORES, Scores, levels, run_name};
use crate::path::{Action, Attempt, Board, Outcome, Refusal, Run, SavedRun};
use crate::save::format::{fields, typed};
use crate::save::kinds::Standing;
use crate::save::{Moment, Refresh, Store, name};
use crate::session::Play;
use crate::session::live::{self, Live};

/// In the summary: the seeds of the runs that can be played on.
const SEEDS: &str = "runs";

/// In the summary: when the last run to end was played, and whether it was strict.
const LAST_END: &str = "last_end";

type End = (u64, bool);

/// A run that can be played on.
struct Resumable {
    run: Run,
    played: u64,
    /// Whether an import put another state of the same run in its place.
    is_rival: bool,
}

impl Store {
    /// The live Water Path run that was last played.
    pub fn run(&self) -> Option<Run> {
        current(self).map(|it| it.run)
    }

    /// The other runs that can be resumed, which imports brought or displaced, the last played
    /// first. There may be some even without a current run.
    pub fn other_runs(&self) -> Vec<Run> {
        let mut runs = resumable(self);
        if let Some(current) = runs.iter().position(|it| !it.is_rival) {
            runs.remove(current);
        }
        runs.into_iter().map(|it| it.run).collect()
    }

    /// Makes one of [`Store::other_runs`] the current run, and returns it as it now stands. No run
    /// is ended by that.
    pub fn resume_run(&mut self, run: &Run, now: Moment) -> Option<Run> {
        let (name, runs) = (run_name(run.seed()), resumable(self));
        let (mut record, state): (RunRecord, _) = (self.get(&name)?, SavedRun::of(run)?);
        if let Some(place) = record.rivals.iter().position(|rival| *rival == state) {
            record.rivals.remove(place);
            record.rivals.extend(record.state.replace(state));
            (record.stamp, record.reached) = (now.after(record.stamp), None);
            self.sum(LAST_END, None::<End>);
        }
        let resumed = record.state.as_ref()?.restore(run.seed())?;
        // A clock that went back must not leave another run ahead of this one.
        record.played = now.after(runs.first()?.played);
        self.put(&name, &record);
        Some(resumed)
    }

    /// Ends the current run, if there is one, and starts another.
    pub fn start_run(&mut self, seed: u32, strict: bool, now: Moment) -> Run {
        self.clear_run(now);
        let run = Run::new(seed, strict);
        save(self, &run, SavedRun::of(&run), now);
        levels::record_achievements(self, &run);
        if self.run().as_ref().map(Run::seed) != Some(seed) {
            self.resume_run(&run, now);
        }
        run
    }

    /// Ends the current run, and touches nothing else.
    pub fn clear_run(&mut self, now: Moment) {
        if let Some(run) = self.run() {
            save(self, &run, None, now);
        }
    }

    /// Whether the run that was last played, ended or not, was strict.
    pub fn last_run_was_strict(&self) -> bool {
        let last: End = self.summed(LAST_END).unwrap_or_else(|| {
            let names = self.names(RUNS);
            let runs = names.iter().filter_map(|name| self.get::<RunRecord>(name));
            runs.filter_map(|run| run.end()).max().unwrap_or_default()
        });
        self.sum(LAST_END, Some(last));
        let later = current(self).filter(|it| it.played >= last.0);
        later.map_or(last.1, |it| it.run.is_strict())
    }

    /// Catches `run` up with storage, plays `action`, and saves the run and what it achieved.
    pub fn play_run(
        &mut self,
        run: &mut Run,
        action: Action,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        // The player is asked before a hint takes a life or a reset the last, and a stale tab may
        // not have asked.
        let needs_asking = |run: &Run| match action {
            Action::Reset => run.reset_ends_run(),
            Action::Hint => run.hint_costs_life(),
            _ => false,
        };
        let (level, was_asked) = (run.level(), needs_asking(run));
        live::act(self, run, now, |run, refresh| match refresh {
            Refresh::Ended => Err(Refusal::RunEnded),
            _ if run.level() != level || needs_asking(run) && !was_asked => Err(Refusal::MovedOn),
            _ => run.apply(action),
        })
    }

    /// Catches `run` up with what other tabs have saved.
    pub fn refresh_run(&self, run: &mut Run) -> Refresh {
        live::catch_up(self, run)
    }

    /// Whether a live run has yet to win this board. If so, practice must not give its route away.
    pub fn guards(&self, board: &Board) -> bool {
        let is_at_stake = |it: &Attempt| it.won().is_none() && it.board().same_puzzle(board);
        resumable(self)
            .iter()
            .any(|it| is_at_stake(it.run.attempt()))
    }

    /// The high scores and the best level. It reads one record.
    pub fn scores(&self) -> Scores {
        self.get(SCORES).unwrap_or_default()
    }

    /// How many pages the levels reached fill. It is at least 1.
    pub fn level_pages(&self) -> u32 {
        self.scores().best_level.div_ceil(LEVELS_PER_PAGE).max(1)
    }

    /// One page, counted from 1, of the levels reached. It reads no other page's records.
    pub fn level_page(&self, page: u32) -> Vec<LevelRecord> {
        levels::page(self, page)
    }
}

fn json(state: Option<SavedRun>) -> Value {
    state.map_or(Value::Null, |state| fields(&state).into())
}

impl Live for Run {
    fn state(&self) -> Value {
        json(SavedRun::of(self))
    }

    fn standing(&self) -> Standing {
        Standing::of(self.attempt())
    }

    fn stored(&self, store: &Store) -> Option<(String, Value)> {
        let name = run_name(self.seed());
        let record: RunRecord = store.get(&name)?;
        Some((name, json(record.state)))
    }

    fn adopt(&mut self, state: &Value) -> Option<Refresh> {
        *self = typed::<SavedRun>(state).ok()?.restore(self.seed())?;
        Some(Refresh::Updated)
    }

    fn keep(&self, store: &Store, before: Standing, now: Moment) {
        save(store, self, SavedRun::of(self), now);
        if self.standing() != before {
            levels::record_achievements(store, self);
        }
    }
}

impl Play<Attempt> for Run {
    fn game(&self) -> &Attempt {
        self.attempt()
    }

    fn play(&mut self, store: &mut Store, action: Action, now: Moment) -> Result<Outcome, Refusal> {
        store.play_run(self, action, now)
    }

    fn refresh(&mut self, store: &Store) -> Refresh {
        match self.is_over() {
            true => Refresh::Unchanged,
            false => store.refresh_run(self),
        }
    }
}

/// With no state it ends the run.
fn save(store: &Store, run: &Run, state: Option<SavedRun>, now: Moment) {
    let (seed, name) = (run.seed(), run_name(run.seed()));
    let known: RunRecord = store.get(&name).unwrap_or_default();
    let begins_or_ends = known.state.is_some() != state.is_some();
    let revives = state.is_some() && known != RunRecord::default();
    let record = RunRecord {
        reached: state.is_none().then(|| Reach::of(run)),
        state,
        stamp: now.after(known.stamp),
        played: now.after(known.played),
        rivals: known.rivals,
    };
    store.put(&name, &record);
    if begins_or_ends {
        let last_end = store.summed::<End>(LAST_END).filter(|_| !revives);
        store.sum(
            LAST_END,
            last_end.and_then(|last| record.end().max(Some(last))),
        );
        let mut seeds = store.summed::<Vec<u32>>(SEEDS);
        if let Some(seeds) = &mut seeds {
            seeds.retain(|&live| live != seed);
            seeds.extend(record.live_states().next().map(|_| seed));
        }
        store.sum(SEEDS, seeds);
    }
}

fn current(store: &Store) -> Option<Resumable> {
    resumable(store).into_iter().find(|it| !it.is_rival)
}

/// The last played first.
fn resumable(store: &Store) -> Vec<Resumable> {
    let every_seed = || Vec::from_iter(store.names(RUNS).iter().flat_map(|run| name::number(run)));
    let (mut runs, mut seeds) = (Vec::new(), store.summed(SEEDS).unwrap_or_else(every_seed));
    let order = |it: &Resumable| (Reverse(it.played), it.run.seed());
    seeds.retain(|&seed| {
        let count = runs.len();
        for state in states(store, seed).unwrap_or_default() {
            runs.insert(runs.partition_point(|it| order(it) <= order(&state)), state);
        }
        runs.len() > count
    });
    store.sum(SEEDS, Some(seeds));
    runs
}

fn states(store: &Store, seed: u32) -> Option<Vec<Resumable>> {
    let record: RunRecord = store.get(&run_name(seed))?;
    let resumable = |state: &SavedRun| {
        Some(Resumable {
            run: state.restore(seed)?,
            played: record.played,
            is_rival: Some(state) != record.state.as_ref(),
        })
    };
    let states: Option<Vec<_>> = record.live_states().map(resumable).collect();
    if states.is_none() {
        store.reject(&run_name(seed));
    }
    states
}
