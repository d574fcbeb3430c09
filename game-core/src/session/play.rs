//! Opening a board, and playing it.

use serde_json::Value;

use super::Solved;
use super::live::{self, Live};
use super::place::Place;
use crate::Date;
use crate::puzzle::Puzzle;
use crate::save::kinds::{Standing, judge_of, restored, saved};
use crate::save::record::board::BoardRecord;
use crate::save::{Moment, Refresh, Store};
use crate::source::Source;

/// A game that is being played through a [`Store`].
#[derive(Clone, Debug, PartialEq)]
pub struct Session<P> {
    game: P,
    /// None on a board that is not saved.
    place: Option<Place>,
}

impl<P: Puzzle> Session<P> {
    /// The game as it stands.
    pub fn game(&self) -> &P {
        &self.game
    }

    /// This session, whose board [`Store::in_play`] is to give as `source`.
    pub fn opened_from(mut self, source: &Source) -> Session<P> {
        if let Some(place) = &mut self.place {
            place.source = Some(source.clone());
        }
        self
    }

    fn blank(&self) -> P {
        P::new(self.game.board().clone())
    }

    fn timed(&self, store: &Store, ms: u32, now: Moment) -> Option<BoardRecord> {
        (self.place.as_ref()?).timed(store, saved(&self.blank()), ms, now)
    }
}

impl<P: Puzzle> Live for Session<P> {
    fn state(&self) -> Value {
        saved(&self.game)
    }

    fn standing(&self) -> Standing {
        Standing::of(&self.game)
    }

    fn stored(&self, store: &Store) -> Option<(String, Value)> {
        let judge = judge_of::<P>(self.game.board().clone());
        self.place.as_ref()?.stored(store, &judge)
    }

    fn adopt(&mut self, state: &Value) -> Option<Refresh> {
        let newer: P = restored(self.game.board(), state)?;
        // A merge may hold more than the board can, and restoring leaves that out.
        if saved(&newer) == self.state() {
            return Some(Refresh::Unchanged);
        }
        self.game = newer;
        Some(Refresh::Updated)
    }

    fn keep(&self, store: &Store, before: Standing, now: Moment) {
        if let Some(place) = &self.place {
            place.keep(store, self.state(), [before, self.standing()], now);
        }
    }
}

impl Store {
    /// A game on `board` with its saved progress. As the board of `daily` it counts as begun, and
    /// as done if it was already solved through its code.
    pub fn open<P: Puzzle>(
        &mut self,
        board: P::Board,
        daily: Option<Date>,
        now: Moment,
    ) -> Session<P> {
        let game = P::new(board.clone());
        let place = Place::new(P::KIND, &game.id(), daily, now);
        let mut session = Session { game, place };
        if let Some(place) = session.place.clone() {
            place.open(self, &judge_of::<P>(board), now);
            live::catch_up(self, &mut session);
            place.note_day(self, now);
        }
        session
    }

    /// Catches up with what other tabs have saved, or an import has brought.
    pub fn refresh<P: Puzzle>(&self, session: &mut Session<P>) -> Refresh {
        live::catch_up(self, session)
    }

    /// Catches up, plays `action`, and saves the game and any result.
    pub fn play<P: Puzzle>(
        &mut self,
        session: &mut Session<P>,
        action: P::Action,
        now: Moment,
    ) -> Result<P::Outcome, P::Refusal> {
        live::act(self, session, now, |session, _| {
            match session.game.veto(&action, self) {
                Some(refusal) => Err(refusal),
                None => session.game.apply(action),
            }
        })
    }

    /// Clears a board that is over, or is being replayed, to play it again. Its result stays. Any
    /// other is left as it is, since the help taken on it still counts.
    pub fn replay<P: Puzzle>(&mut self, session: &mut Session<P>, now: Moment) {
        live::act(self, session, now, |session, _| {
            if !session.game.is_over() && !self.is_replay(session) {
                return;
            }
            // A puzzle that keeps its stars and counts in the game keeps them through this too.
            let (played, blank) = (session.game.save(), session.blank());
            let counts = session.place.as_ref().is_some_and(|place| !place.is_lesson);
            let cleared = P::merge(&blank.save(), &blank.save(), counts.then_some(&played));
            session.game = P::restore(blank.board().clone(), &cleared).unwrap_or(blank);
        });
    }

    /// The board's one result, to show and to share. No replay changes it, and a lesson has none.
    pub fn result<P: Puzzle>(&self, session: &Session<P>) -> Option<Solved> {
        session.place.as_ref()?.result(self)
    }

    /// Whether the board is being played again, or has been, after the solve that counts.
    pub fn is_replay<P: Puzzle>(&self, session: &Session<P>) -> bool {
        let place = session.place.as_ref().filter(|place| !place.is_lesson);
        place.is_some_and(|place| place.log(self).is_replay(session.standing()))
    }

    /// Adds the `ms` up to `now`, in which the board was on screen. Call it before each action, and
    /// when the player leaves, while [`Settings::timer`](crate::save::Settings::timer) is on.
    ///
    /// Time that another window has counted is ignored. So is all time once the first solve is
    /// over, and on a board that has had an untimed move.
    pub fn add_time<P: Puzzle>(&mut self, session: &Session<P>, ms: u32, now: Moment) {
        if let Some((place, record)) = session.place.as_ref().zip(session.timed(self, ms, now)) {
            place.put(self, &record);
        }
    }

    /// The milliseconds that the board's timer would show after [`Store::add_time`], or those of
    /// its result. `None` if it is not timed.
    pub fn time_spent<P: Puzzle>(&self, session: &Session<P>, ms: u32, now: Moment) -> Option<u32> {
        match session.timed(self, ms, now) {
            Some(record) => record.log.spent,
            None => self.result(session)?.time_ms,
        }
    }
}
