//! Water Path runs.

use super::key::Key;
use super::record::{Record, RunState, SavedRun};
use super::{Moment, PlayError, Refresh, Store};
use crate::path::{Action, Board, Outcome, Run};

impl Store {
    /// The live run that was last played.
    pub fn run(&self) -> Option<Run> {
        self.live_runs().into_iter().next().map(|(run, _)| run)
    }

    /// The other live runs, which imports brought, the last played first.
    pub fn other_runs(&self) -> Vec<Run> {
        let runs = self.live_runs().into_iter();
        runs.skip(1).map(|(run, _)| run).collect()
    }

    /// Makes the live run with this seed the one that [`Store::run`] gives, and returns it.
    pub fn switch_run(&mut self, seed: u32, now: Moment) -> Option<Run> {
        let runs = self.live_runs();
        let played = now.after(runs.first()?.1.played);
        let (run, saved) = runs.into_iter().find(|(run, _)| run.seed() == seed)?;
        self.put(Key::Run(seed), Record::Run(SavedRun { played, ..saved }));
        Some(run)
    }

    /// Ends the current run, if there is one, and starts another.
    pub fn start_run(&mut self, seed: u32, strict: bool, now: Moment) -> Run {
        self.clear_run(now);
        let run = Run::new(seed, strict);
        self.save_run(seed, RunState::of(&run), now);
        self.record_achievements(&run);
        if self.run().as_ref().map(Run::seed) != Some(seed) {
            // A clock that went back must not put an imported run ahead of this one.
            self.switch_run(seed, now);
        }
        run
    }

    /// Ends the current run, and touches nothing else.
    pub fn clear_run(&mut self, now: Moment) {
        if let Some(run) = self.run() {
            self.save_run(run.seed(), None, now);
        }
    }

    /// Catches `run` up with storage, plays `action`, and saves the run and what it achieved.
    pub fn play_run(
        &mut self,
        run: &mut Run,
        action: Action,
        now: Moment,
    ) -> Result<Outcome, PlayError> {
        let (level, was_warned) = (run.level(), run.reset_ends_run());
        if self.refresh_run(run) == Refresh::Ended {
            return Err(PlayError::RunEnded);
        }
        // The player is asked before a reset takes the last life, and a stale tab did not ask.
        let ends_unasked = action == Action::Reset && run.reset_ends_run() && !was_warned;
        if run.level() != level || ends_unasked {
            return Err(PlayError::MovedOn);
        }
        let before = RunState::of(run);
        let outcome = run.apply(action).map_err(PlayError::Refused)?;
        let state = RunState::of(run);
        if state != before {
            self.save_run(run.seed(), state, now);
        }
        if matches!(outcome, Outcome::Won(_) | Outcome::NextLevel) {
            self.record_achievements(run);
        }
        Ok(outcome)
    }

    /// Catches `run` up with what other tabs have saved.
    pub fn refresh_run(&self, run: &mut Run) -> Refresh {
        let key = Key::Run(run.seed());
        let state = match self.get(key) {
            Some(Record::Run(saved)) if saved.state != RunState::of(run) => saved.state,
            _ => return Refresh::Unchanged,
        };
        let Some(state) = state else {
            return Refresh::Ended;
        };
        let Some(newer) = state.restore(run.seed()) else {
            self.reject(key);
            return Refresh::Unchanged;
        };
        *run = newer;
        Refresh::Updated
    }

    /// Whether a live run has yet to win this board. If so, practice must not give its route away.
    pub fn guards(&self, board: &Board) -> bool {
        self.live_runs().iter().any(|(run, _)| {
            run.attempt().won().is_none() && run.attempt().board().same_puzzle(board)
        })
    }

    /// With no state it leaves a tombstone, so that an older file or tab cannot revive the run.
    fn save_run(&mut self, seed: u32, state: Option<RunState>, now: Moment) {
        let known = match self.get(Key::Run(seed)) {
            Some(Record::Run(known)) => known,
            _ => SavedRun::default(),
        };
        let saved = SavedRun {
            state,
            stamp: now.after(known.stamp),
            played: now.after(known.played),
        };
        self.put(Key::Run(seed), Record::Run(saved));
    }

    /// The last played first.
    fn live_runs(&self) -> Vec<(Run, SavedRun)> {
        let mut runs: Vec<(Run, SavedRun)> = Vec::new();
        for (key, record) in self.scan("run:") {
            if let (Key::Run(seed), Record::Run(saved)) = (key, record)
                && let Some(state) = &saved.state
            {
                let place = runs.partition_point(|(_, other)| other.played >= saved.played);
                match state.restore(seed) {
                    Some(run) => runs.insert(place, (run, saved)),
                    None => self.reject(key),
                }
            }
        }
        runs
    }
}
