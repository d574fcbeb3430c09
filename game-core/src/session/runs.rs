//! Water Path runs, which add lives and a score to board after board.

use std::cmp::Reverse;

use crate::path::{Action, Attempt, Board, Outcome, Run, SavedRun};
use crate::puzzle::{BoardId, Puzzle};
use crate::save::record::run::{Reach, RunRecord};
use crate::save::{Moment, PlayError, Refresh, Store, name};

/// A run that can be played on.
struct Live {
    run: Run,
    played: u64,
    /// Whether an import put another state of the same run in its place.
    is_displaced: bool,
}

impl Store {
    /// The live run that was last played.
    pub fn run(&self) -> Option<Run> {
        let current = self.live_runs().into_iter().find(|live| !live.is_displaced);
        current.map(|live| live.run)
    }

    /// The other runs that can be resumed, which imports brought or displaced, the last played
    /// first. There may be some even without a current run.
    pub fn other_runs(&self) -> Vec<Run> {
        let mut runs = self.live_runs();
        if let Some(current) = runs.iter().position(|live| !live.is_displaced) {
            runs.remove(current);
        }
        runs.into_iter().map(|live| live.run).collect()
    }

    /// Makes one of [`Store::other_runs`] the current run, and returns it as it now stands. No run
    /// is ended by that.
    pub fn resume_run(&mut self, run: &Run, now: Moment) -> Option<Run> {
        let (name, runs) = (name::run(run.seed()), self.live_runs());
        let mut record: RunRecord = self.get(&name)?;
        if record.displaced.is_some() && record.displaced == SavedRun::of(run) {
            std::mem::swap(&mut record.state, &mut record.displaced);
            (record.stamp, record.reached) = (now.after(record.stamp), None);
            self.amend_summary(|summary| summary.last_end = None);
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
        self.save_run(&run, SavedRun::of(&run), now);
        self.record_achievements(&run);
        if self.run().as_ref().map(Run::seed) != Some(seed) {
            self.resume_run(&run, now);
        }
        run
    }

    /// Ends the current run, and touches nothing else.
    pub fn clear_run(&mut self, now: Moment) {
        if let Some(run) = self.run() {
            self.save_run(&run, None, now);
        }
    }

    /// Whether the run that was last played, ended or not, was strict.
    pub fn last_run_was_strict(&self) -> bool {
        let (ended, was_strict) = self.last_end();
        let current = self.live_runs().into_iter().find(|live| !live.is_displaced);
        let later = current.filter(|live| live.played >= ended);
        later.map_or(was_strict, |live| live.run.is_strict())
    }

    fn last_end(&self) -> (u64, bool) {
        let last = self.summary().last_end.unwrap_or_else(|| {
            let names = self.names(name::RUNS);
            let runs = names.iter().filter_map(|name| self.get::<RunRecord>(name));
            runs.filter_map(|run| run.end()).max().unwrap_or_default()
        });
        self.amend_summary(|summary| summary.last_end = Some(last));
        last
    }

    /// Catches `run` up with storage, plays `action`, and saves the run and what it achieved.
    pub fn play_run(
        &mut self,
        run: &mut Run,
        action: Action,
        now: Moment,
    ) -> Result<Outcome, PlayError> {
        // The player is asked before a hint takes a life or a reset the last, and a stale tab may
        // not have asked.
        let needs_asking = |run: &Run| match action {
            Action::Reset => run.reset_ends_run(),
            Action::Hint => run.hint_costs_life(),
            _ => false,
        };
        let (level, was_asked) = (run.level(), needs_asking(run));
        if self.refresh_run(run) == Refresh::Ended {
            return Err(PlayError::RunEnded);
        }
        if run.level() != level || needs_asking(run) && !was_asked {
            return Err(PlayError::MovedOn);
        }
        let before = SavedRun::of(run);
        let outcome = run.apply(action).map_err(PlayError::Refused)?;
        let state = SavedRun::of(run);
        if state != before {
            self.save_run(run, state, now);
        }
        if matches!(outcome, Outcome::Won(_) | Outcome::NextLevel) {
            self.record_achievements(run);
        }
        Ok(outcome)
    }

    /// Catches `run` up with what other tabs have saved.
    pub fn refresh_run(&self, run: &mut Run) -> Refresh {
        let name = name::run(run.seed());
        let state = match self.get::<RunRecord>(&name) {
            Some(record) if record.state != SavedRun::of(run) => record.state,
            _ => return Refresh::Unchanged,
        };
        let Some(state) = state else {
            return Refresh::Ended;
        };
        let Some(newer) = state.restore(run.seed()) else {
            self.reject(&name);
            return Refresh::Unchanged;
        };
        *run = newer;
        Refresh::Updated
    }

    /// Whether a live run has yet to win this board. If so, practice must not give its route away.
    pub fn guards(&self, board: &Board) -> bool {
        self.boards_at_stake()
            .any(|attempt| attempt.board().same_puzzle(board))
    }

    pub(super) fn is_at_stake(&self, kind: &str, id: &BoardId) -> bool {
        kind == Attempt::KIND && self.boards_at_stake().any(|attempt| attempt.id() == *id)
    }

    fn boards_at_stake(&self) -> impl Iterator<Item = Attempt> {
        let attempts = self
            .live_runs()
            .into_iter()
            .map(|live| live.run.attempt().clone());
        attempts.filter(|attempt| attempt.won().is_none())
    }

    /// With no state it ends the run.
    fn save_run(&mut self, run: &Run, state: Option<SavedRun>, now: Moment) {
        let (seed, name) = (run.seed(), name::run(run.seed()));
        let known: RunRecord = self.get(&name).unwrap_or_default();
        let begins_or_ends = known.state.is_some() != state.is_some();
        let revives = state.is_some() && known != RunRecord::default();
        let record = RunRecord {
            reached: state.is_none().then(|| Reach::of(run)),
            state,
            stamp: now.after(known.stamp),
            played: now.after(known.played),
            displaced: known.displaced,
        };
        self.put(&name, &record);
        if begins_or_ends {
            self.amend_summary(|summary| {
                let last_end = summary.last_end.filter(|_| !revives);
                summary.last_end = last_end.and_then(|last| record.end().max(Some(last)));
                if let Some(seeds) = &mut summary.runs {
                    seeds.retain(|&live| live != seed);
                    seeds.extend(record.live_states().next().map(|_| seed));
                }
            });
        }
    }

    /// The last played first.
    fn live_runs(&self) -> Vec<Live> {
        let every_seed = || {
            self.names(name::RUNS)
                .iter()
                .flat_map(|run| name::number(run))
                .collect()
        };
        let (mut runs, mut seeds) = (Vec::new(), self.summary().runs.unwrap_or_else(every_seed));
        seeds.retain(|&seed| {
            let states = self.live_states(seed).unwrap_or_default();
            let is_live = !states.is_empty();
            runs.extend(states);
            is_live
        });
        self.amend_summary(|summary| summary.runs = Some(seeds));
        runs.sort_by_key(|live| (Reverse(live.played), live.run.seed()));
        runs
    }

    fn live_states(&self, seed: u32) -> Option<Vec<Live>> {
        let record: RunRecord = self.get(&name::run(seed))?;
        let live = |state: &SavedRun| {
            let is_displaced = Some(state) != record.state.as_ref();
            Some(Live {
                run: state.restore(seed)?,
                played: record.played,
                is_displaced,
            })
        };
        let states: Option<Vec<Live>> = record.live_states().map(live).collect();
        if states.is_none() {
            self.reject(&name::run(seed));
        }
        states
    }
}
