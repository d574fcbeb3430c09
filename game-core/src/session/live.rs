//! The one way to play, for a board and for a run alike: catch up, apply, save.

use serde_json::Value;

use crate::save::kinds::Standing;
use crate::save::{Moment, Refresh, Store};

/// A game in hand that has a record.
pub(crate) trait Live {
    /// What a save keeps of it. Null once it has ended for good.
    fn state(&self) -> Value;

    fn standing(&self) -> Standing;

    /// The name of its record and the state there, if it has one.
    fn stored(&self, store: &Store) -> Option<(String, Value)>;

    /// Becomes the game of `state`, unless play could not have led to that.
    fn adopt(&mut self, state: &Value) -> Option<Refresh>;

    /// Saves it after a move, with all that follows from that.
    fn keep(&self, store: &Store, before: Standing, now: Moment);
}

/// Brings a game up to what other tabs have saved. A record that does not fit is set aside.
pub(crate) fn catch_up(store: &Store, live: &mut dyn Live) -> Refresh {
    match live.stored(store) {
        Some((_, state)) if state == live.state() => Refresh::Unchanged,
        Some((_, Value::Null)) => Refresh::Ended,
        Some((name, state)) => live.adopt(&state).unwrap_or_else(|| {
            store.reject(&name);
            Refresh::Unchanged
        }),
        None => Refresh::Unchanged,
    }
}

/// Catches up, lets `apply` play, and saves whatever that changed.
pub(crate) fn act<L: Live, T>(
    store: &Store,
    live: &mut L,
    now: Moment,
    apply: impl FnOnce(&mut L, Refresh) -> T,
) -> T {
    let refresh = catch_up(store, live);
    let (state, before) = (live.state(), live.standing());
    let outcome = apply(live, refresh);
    if live.state() != state {
        live.keep(store, before, now);
    }
    outcome
}
