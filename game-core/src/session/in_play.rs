//! What a screen asks of a game, however that game is kept.

use std::any::Any;

use super::{Session, Solved};
use crate::puzzle::Puzzle;
use crate::save::{Moment, Refresh, Store};

/// A game of `P` in play: on a saved board, in a run, or on trial.
pub trait Play<P: Puzzle>: Any + Send + Sync {
    /// The game as it stands.
    fn game(&self) -> &P;

    /// Catches up, plays `action`, and saves.
    fn play(
        &mut self,
        store: &mut Store,
        action: P::Action,
        now: Moment,
    ) -> Result<P::Outcome, P::Refusal>;

    /// Catches up with what other tabs have saved.
    fn refresh(&mut self, _store: &Store) -> Refresh {
        Refresh::Unchanged
    }

    /// Clears a solved board, to play it again.
    fn replay(&mut self, _store: &mut Store, _now: Moment) {}

    /// The board's one result, if it has one on record.
    fn result(&self, _store: &Store) -> Option<Solved> {
        None
    }

    /// Adds time in which the board was on screen.
    fn add_time(&self, _store: &mut Store, _ms: u32, _now: Moment) {}

    /// Whether the board is being played again, which changes nothing.
    fn is_replay(&self, _store: &Store) -> bool {
        false
    }

    /// The milliseconds on the board's timer with `ms` yet to be added, if it is timed.
    fn time_spent(&self, _store: &Store, _ms: u32, _now: Moment) -> Option<u32> {
        None
    }
}

impl<P: Puzzle> Play<P> for Session<P> {
    fn game(&self) -> &P {
        Session::game(self)
    }

    fn play(
        &mut self,
        store: &mut Store,
        action: P::Action,
        now: Moment,
    ) -> Result<P::Outcome, P::Refusal> {
        store.play(self, action, now)
    }

    fn refresh(&mut self, store: &Store) -> Refresh {
        store.refresh(self)
    }

    fn replay(&mut self, store: &mut Store, now: Moment) {
        store.replay(self, now);
    }

    fn result(&self, store: &Store) -> Option<Solved> {
        store.result(self)
    }

    fn add_time(&self, store: &mut Store, ms: u32, now: Moment) {
        store.add_time(self, ms, now);
    }

    fn is_replay(&self, store: &Store) -> bool {
        store.is_replay(self)
    }

    fn time_spent(&self, store: &Store, ms: u32, now: Moment) -> Option<u32> {
        store.time_spent(self, ms, now)
    }
}

/// A game of which nothing is read from the saves, or written to them.
pub struct Unrecorded<P>(pub P);

impl<P: Puzzle> Play<P> for Unrecorded<P> {
    fn game(&self) -> &P {
        &self.0
    }

    fn play(
        &mut self,
        _: &mut Store,
        action: P::Action,
        _: Moment,
    ) -> Result<P::Outcome, P::Refusal> {
        self.0.apply(action)
    }

    fn replay(&mut self, _: &mut Store, _: Moment) {
        self.0 = P::new(self.0.board().clone());
    }
}
