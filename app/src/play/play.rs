//! A game of any puzzle, held in a signal and played through the saves.

use game_core::Date;
use game_core::link::Link;
use game_core::puzzle::Puzzle;
use game_core::save::Refresh;
use game_core::session::{Session, Solved};
use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;

use super::handle::Frame;
use crate::common::dailies::DAILIES;
use crate::i18n::t;
use crate::platform::{clock, events, page};
use crate::state::{Saves, Status};

pub struct Play<P: Puzzle> {
    /// None until the first board has been made.
    session: RwSignal<Option<Session<P>>>,
    board: RwSignal<Option<P::Board>>,
    /// Since when the board has been in view, as far as the saves have yet to hear.
    shown_since: StoredValue<Option<f64>>,
    frame: Frame,
    saves: Saves,
}

impl<P: Puzzle> Clone for Play<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Puzzle> Copy for Play<P> {}

impl<P: Puzzle> Play<P> {
    pub fn new(frame: Frame) -> Self {
        let play = Play {
            session: RwSignal::new(None),
            board: RwSignal::new(None),
            shown_since: StoredValue::new(None),
            frame,
            saves: Saves::get(),
        };
        let status = Status::get();
        play.saves.on_outside_change(move || play.catch_up(status));
        let visibility = ev::Custom::<Event>::new("visibilitychange");
        events::on_window(visibility, move |_| play.bank_time());
        on_cleanup(move || play.bank_time());
        play
    }

    /// Puts `board` on the table, with whatever progress is saved for it.
    pub fn open(self, board: P::Board, daily: Option<Date>) {
        self.bank_time();
        let session = self
            .saves
            .with(|store, now| store.open(board.clone(), daily, now));
        self.board.set(Some(board));
        self.session.set(Some(session));
        self.frame.reset();
    }

    /// Reads the game, following every move.
    pub fn read<R: Default>(self, read: impl FnOnce(&P) -> R) -> R {
        let session = self.session.read();
        session
            .as_ref()
            .map(|session| read(session.game()))
            .unwrap_or_default()
    }

    /// Reads the board, following only a change of board.
    pub fn board<R: Default>(self, read: impl FnOnce(&P::Board) -> R) -> R {
        self.board.read().as_ref().map(read).unwrap_or_default()
    }

    /// The game as it stands.
    pub fn game(self) -> Option<P> {
        untrack(|| self.read(|game| Some(game.clone())))
    }

    /// The date whose daily board this is.
    pub fn daily(self) -> Option<Date> {
        self.board.track();
        self.session.read_untracked().as_ref()?.daily()
    }

    /// On the daily board of an earlier date, the way to today's.
    pub fn todays(self) -> Signal<Option<Link>> {
        Signal::derive(move || {
            self.daily().filter(|&date| date < self.saves.today())?;
            let daily = DAILIES.iter().find(|daily| daily.kind == P::KIND)?;
            Some((daily.link)(None))
        })
    }

    /// The first result of the day or the board, which no replay changes.
    pub fn result(self) -> Option<Solved> {
        let session = self.session.read();
        self.saves.with(|store, _| store.result(session.as_ref()?))
    }

    /// Plays and saves `action`. Without a board there is nothing to play.
    pub fn act(self, action: P::Action) -> Option<Result<P::Outcome, P::Refusal>> {
        self.bank_time();
        self.change(|session| {
            self.saves
                .with(|store, now| store.play(session, action, now))
        })
    }

    /// Clears a solved board, to play it again.
    pub fn replay(self) {
        self.change(|session| self.saves.with(|store, now| store.replay(session, now)));
    }

    fn change<R>(self, change: impl FnOnce(&mut Session<P>) -> R) -> Option<R> {
        let result = self.session.write().as_mut().map(change);
        untrack(|| {
            if self.frame.is_celebrating() && self.read(P::finish).is_none() {
                self.frame.reset();
            }
        });
        result
    }

    fn catch_up(self, status: Status) {
        let refresh = |session: &mut _| self.saves.with(|store, _| store.refresh(session));
        if self.change(refresh) == Some(Refresh::Updated) {
            status.say(t!(frame_caught_up));
        }
    }

    /// The seconds on the board's timer, if it is timed.
    pub(super) fn seconds(self) -> Option<u32> {
        let session = self.session.read();
        let session = session.as_ref()?;
        let (banked, result) =
            (self.saves).with(|store, _| (store.time_spent(session), store.result(session)));
        let running = if result.is_some() { 0 } else { self.unbanked() };
        Some(banked?.saturating_add(running) / 1000)
    }

    fn unbanked(self) -> u32 {
        let since = self.shown_since.get_value();
        since.map_or(0, |since| (clock::stopwatch() - since) as u32)
    }

    /// Tells the saves how long the board has been in view. A hidden tab's time does not count.
    fn bank_time(self) {
        if let Some(session) = &*self.session.read_untracked()
            && untrack(|| self.saves.settings().timer)
        {
            (self.saves).with(|store, now| store.add_time(session, self.unbanked(), now));
        }
        self.shown_since
            .set_value((!page::is_hidden()).then(clock::stopwatch));
    }
}
