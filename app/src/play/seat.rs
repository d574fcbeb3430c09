//! One board in play, with all that goes when it does.

use std::any::Any;
use std::sync::Arc;

use game_core::basin::Locks;
use game_core::guide::Cue;
use game_core::puzzle::{Command, Finish};
use game_core::save::{Moment, Refresh, Store};
use game_core::session::{Play, Solved, Unrecorded};
use game_core::source::{NoBoard, Source};
use game_core::{Cell, Job};
use leptos::prelude::*;

use super::{Introduced, Screen, Table, Told, preview};
use crate::state::Saves;

/// Two are equal if they are the same sitting.
#[derive(Clone)]
pub struct Seat {
    pub source: Source,
    pub held: Arc<dyn AnyHeld>,
    /// Since when the board has been in view, as far as the saves have yet to hear.
    pub shown_since: ArcStoredValue<Option<f64>>,
}

impl PartialEq for Seat {
    fn eq(&self, other: &Seat) -> bool {
        Arc::ptr_eq(&self.held, &other.held)
    }
}

impl Seat {
    /// Makes the board of `source`, and opens it with its saved progress.
    pub fn take<P: Told>(source: Source, saves: Saves) -> Job<Result<Seat, NoBoard>> {
        let made = preview::take_board::<P>(&source).map(|board| Job::done(Ok(board)));
        made.unwrap_or_else(|| source.board::<P>())
            .map(move |board| {
                let play: Box<dyn Play<P>> = match source {
                    Source::Run => saves
                        .with(|store, _| P::run(store))
                        .ok_or(NoBoard::Unknown)?,
                    Source::Trial(_) | Source::Tiny(_) => Box::new(Unrecorded(P::new(board?))),
                    _ => {
                        let board = board?;
                        let session =
                            saves.with(|store, now| store.open::<P>(board, source.date(), now));
                        Box::new(session.opened_from(&source))
                    }
                };
                let held = Held {
                    game: ArcStoredValue::new(Arc::new(play.game().clone())),
                    play: ArcStoredValue::new(play),
                    hand: ArcStoredValue::default(),
                };
                Ok(Seat {
                    source,
                    held: Arc::new(held),
                    shown_since: ArcStoredValue::default(),
                })
            })
    }
}

/// What the screen needs to know of any game.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_over: bool,
    pub has_given_up: bool,
    pub finish: Option<Finish>,
}

pub struct Held<P: Told> {
    pub play: ArcStoredValue<Box<dyn Play<P>>>,
    /// A copy that can be kept across a move.
    pub game: ArcStoredValue<Arc<P>>,
    pub hand: ArcStoredValue<P::Hand>,
}

impl<P: Told> Held<P> {
    pub fn change<R>(&self, change: impl FnOnce(&mut dyn Play<P>) -> R) -> R {
        let mut play = self.play.write_value();
        let result = change(play.as_mut());
        self.game.set_value(Arc::new(play.game().clone()));
        result
    }
}

/// A [`Held`] game of any puzzle.
pub trait AnyHeld: Any + Send + Sync {
    fn game(&self) -> Arc<dyn Introduced>;
    fn standing(&self) -> Standing;
    fn entrance(&self) -> Cell;
    fn cue(&self) -> Cue;
    fn is_touched(&self) -> bool;
    /// Whether the rules would accept `command` now, or `None` if the puzzle never does.
    fn accepts(&self, command: Command) -> Option<bool>;
    fn obey(&self, screen: Screen, command: Command);
    fn refresh(&self, store: &Store) -> Refresh;
    fn replay(&self, store: &mut Store, now: Moment);
    fn result(&self, store: &Store) -> Option<Solved>;
    fn add_time(&self, store: &mut Store, ms: u32, now: Moment);
    fn is_replay(&self, store: &Store) -> bool;
    fn time_spent(&self, store: &Store, ms: u32, now: Moment) -> Option<u32>;
    fn search_like(&self, source: &Source, locks: Locks, entropy: u64) -> Job<Option<Source>>;
}

impl<P: Told> AnyHeld for Held<P> {
    fn game(&self) -> Arc<dyn Introduced> {
        self.game.get_value()
    }

    fn standing(&self) -> Standing {
        let game = self.game.read_value();
        Standing {
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            is_over: game.is_over(),
            has_given_up: game.has_given_up(),
            finish: game.finish(),
        }
    }

    fn entrance(&self) -> Cell {
        self.game.read_value().entrance()
    }

    fn cue(&self) -> Cue {
        self.game.read_value().cue()
    }

    fn is_touched(&self) -> bool {
        let game = self.game.read_value();
        game.save() != P::new(game.board().clone()).save()
    }

    fn accepts(&self, command: Command) -> Option<bool> {
        let mut game = P::clone(&self.game.read_value());
        Some(game.apply(P::command(command)?).is_ok())
    }

    fn obey(&self, screen: Screen, command: Command) {
        if let Some(action) = P::command(command) {
            Table::<P>::of(screen).act(action);
        }
    }

    fn refresh(&self, store: &Store) -> Refresh {
        let refresh = self.change(|play| play.refresh(store));
        if refresh != Refresh::Unchanged {
            self.hand.set_value(P::Hand::default());
        }
        refresh
    }

    fn replay(&self, store: &mut Store, now: Moment) {
        self.change(|play| play.replay(store, now));
    }

    fn result(&self, store: &Store) -> Option<Solved> {
        self.play.read_value().result(store)
    }

    fn add_time(&self, store: &mut Store, ms: u32, now: Moment) {
        self.play.read_value().add_time(store, ms, now);
    }

    fn is_replay(&self, store: &Store) -> bool {
        self.play.read_value().is_replay(store)
    }

    fn time_spent(&self, store: &Store, ms: u32, now: Moment) -> Option<u32> {
        self.play.read_value().time_spent(store, ms, now)
    }

    fn search_like(&self, source: &Source, locks: Locks, entropy: u64) -> Job<Option<Source>> {
        source.search_like::<P>(self.game.read_value().board(), locks, entropy)
    }
}
