use std::any::Any;
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;

use super::seat::Held;
use super::{Screen, Told};

/// The [`Screen`] as its puzzle sees it, with the game in the puzzle's own types.
pub struct Table<P>(Screen, PhantomData<P>);

impl<P> Clone for Table<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Table<P> {}

impl<P> Deref for Table<P> {
    type Target = Screen;

    fn deref(&self) -> &Screen {
        &self.0
    }
}

impl<P: Told> Table<P> {
    pub(super) fn of(screen: Screen) -> Table<P> {
        Table(screen, PhantomData)
    }

    /// The game as it stands. A view that reads it follows every move.
    pub fn game(self) -> Arc<P> {
        self.held().game.get_value()
    }

    /// The game as it is kept, if that is in a `K`.
    pub fn kept_as<K: Clone + 'static>(self) -> Option<K> {
        let play = self.held().play.read_value();
        (play.as_ref() as &dyn Any).downcast_ref().cloned()
    }

    pub fn hand(self) -> P::Hand {
        self.held().hand.get_value()
    }

    pub fn set_hand(self, hand: P::Hand) {
        if std::mem::replace(&mut *self.held().hand.write_value(), hand) != hand {
            self.moved.notify();
        }
    }

    /// Plays and saves `action`, tells the player what came of it, and says whether it was accepted.
    pub fn act(self, action: P::Action) -> bool {
        self.make_move(&mut || {
            let play = |store: &mut _, now| {
                (self.held()).change(|play| play.play(store, action.clone(), now))
            };
            match self.saves.with(play) {
                Ok(outcome) => P::accepted(self, action.clone(), outcome),
                Err(refusal) => {
                    P::refused(self, refusal);
                    return false;
                }
            }
            true
        })
    }

    fn held(self) -> Arc<Held<P>> {
        let held: Arc<dyn Any + Send + Sync> = self.0.held();
        held.downcast().expect("a screen keeps to one puzzle")
    }
}
