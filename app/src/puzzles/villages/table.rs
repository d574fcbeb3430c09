//! The game on screen, and all that a move must reach.

use game_core::Cell;
use game_core::villages::{Action, Game, Outcome, Refusal, Work};
use leptos::prelude::*;

use super::words;
use crate::i18n::t;
use crate::play::{Frame, Play};
use crate::state::Status;
use crate::widgets::Guard;
use crate::widgets::grid::GridHandle;

/// A stroke in progress, by pointer or by keys.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// Not known until its first step.
    pub work: Option<Work>,
    pub end: Cell,
}

#[derive(Clone, Copy)]
pub struct Table {
    pub play: Play<Game>,
    pub frame: Frame,
    pub grid: GridHandle,
    pub status: Status,
    pub guard: Guard,
    /// Whether the board is about to be replaced, and so takes no move.
    pub is_busy: Signal<bool>,
    pub stroke: StoredValue<Option<Stroke>>,
}

impl Table {
    pub fn new(is_busy: Signal<bool>) -> Table {
        let frame = Frame::new();
        Table {
            play: Play::new(frame),
            frame,
            is_busy,
            grid: GridHandle::new(),
            status: Status::get(),
            guard: Guard::get(),
            stroke: StoredValue::new(None),
        }
    }

    /// The game, if it can be played now.
    pub fn game(self) -> Option<Game> {
        self.play.game().filter(|_| !self.is_busy.get_untracked())
    }

    /// Plays `action`, and tells the player what came of it.
    pub fn act(self, action: Action) {
        let result = self.game().and_then(|_| self.play.act(action));
        match result.zip(self.game()) {
            Some((Ok(outcome), game)) => self.follow(action, &outcome, &game),
            Some((Err(refusal), _)) => self.refuse(refusal),
            None => {}
        }
    }

    fn follow(self, action: Action, outcome: &Outcome, game: &Game) {
        if let Some(words) = words::outcome(action, outcome, game) {
            self.status.say(words);
        }
        match outcome {
            Outcome::Changed(_) if game.is_at_par() => self.frame.celebrate(),
            // Digging on above par puts the result away.
            Outcome::Changed(_) | Outcome::GaveUp => self.frame.reset(),
            Outcome::Hinted(hint) => self.grid.reveal(hint.cell),
            Outcome::Unchanged => {}
        }
    }

    pub fn refuse(self, refusal: Refusal) {
        if let Refusal::CannotDig(cell, _) = refusal {
            self.grid.flash(cell);
        }
        self.status.refuse(words::refusal(refusal));
    }

    /// Shows the best result. Only par does so unasked.
    pub fn finish(self) {
        match self.game() {
            Some(game) if game.best().is_some() => self.frame.celebrate(),
            _ => self.status.refuse(t!(villages_not_finished)),
        }
    }

    /// Clears the board: as a move, or as a new game once this one is over.
    pub fn restart(self) {
        if self.game().is_some_and(|game| game.is_at_par()) {
            self.play.replay();
            self.status.say(t!(villages_replayed));
        } else {
            self.act(Action::Restart);
        }
    }
}
