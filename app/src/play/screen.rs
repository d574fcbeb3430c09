//! Playing a board of any puzzle: moves, commands, help, time and other tabs.

use std::sync::Arc;

use game_core::puzzle::{Command, Finish, Kind};
use game_core::save::Refresh;
use game_core::session::Solved;
use game_core::source::Source;
use game_core::{Cell, with_puzzle};
use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;

use super::seat::{AnyHeld, Seat, Standing};
use super::tools::{Marker, Tools};
use super::{Frame, Sheet, Shown, Table, words};
use crate::i18n::t;
use crate::platform::jobs::Runner;
use crate::platform::{clock, events, page};
use crate::state::{Nav, PanelLocks, Saves, Status};
use crate::widgets::Guard;
use crate::widgets::grid::{GridHandle, Input};
use game_core::basin::Locks;

#[derive(Clone, Copy)]
pub struct Screen {
    pub kind: Kind,
    pub frame: Frame,
    pub grid: GridHandle,
    pub tools: Tools,
    pub marker: Marker,
    pub status: Status,
    pub saves: Saves,
    pub guard: Guard,
    pub nav: Nav,
    /// Looks for the next board.
    pub(super) searching: Runner,
    pub(super) locks: RwSignal<Locks>,
    pub(super) moved: Trigger,
    /// What was said of the board on its arrival, unless that was help.
    news: StoredValue<String>,
    seat: Memo<Seat>,
    /// The board in the address, which may be ahead of the one on screen.
    pub(super) wanted: Memo<Option<Source>>,
}

impl Screen {
    pub(super) fn new(seat: Memo<Seat>, wanted: Memo<Option<Source>>) -> Screen {
        let first = seat.get_untracked();
        let (grid, tools) = (GridHandle::starting_at(first.held.entrance()), Tools::new());
        let screen = Screen {
            kind: first.source.kind(),
            frame: Frame::new(),
            grid,
            tools,
            marker: Marker::new(grid, tools),
            status: Status::get(),
            saves: Saves::get(),
            guard: Guard::get(),
            nav: Nav::get(),
            searching: Runner::new(),
            locks: PanelLocks::of(first.source.kind()),
            moved: Trigger::new(),
            news: StoredValue::default(),
            seat,
            wanted,
        };
        screen.saves.on_outside_change(move || screen.catch_up());
        let visibility = ev::Custom::<Event>::new("visibilitychange");
        events::on_window(visibility, move |_| bank_time(&seat.get(), screen.saves));
        Effect::watch(move || wanted.track(), move |_, _, _| screen.leave(), false);
        Effect::new(move |last: Option<()>| {
            let (seat, saves) = (seat.get(), screen.saves);
            untrack(|| screen.greet(last.is_some()));
            on_cleanup(move || bank_time(&seat, saves));
        });
        screen
    }

    pub(super) fn shown(self) -> Box<dyn Shown> {
        with_puzzle!(self.kind, P => Box::new(Table::<P>::of(self)))
    }

    /// Where the board on screen came from.
    pub fn source(self) -> Source {
        self.seat.read().source.clone()
    }

    pub(super) fn held(self) -> Arc<dyn AnyHeld> {
        self.moved.track();
        self.seat.read().held.clone()
    }

    /// A move does not change it, and so does not make the calling view run again.
    pub(super) fn title(self) -> String {
        let seat = self.seat.read();
        words::title(&seat.source, &*seat.held.game())
    }

    /// Makes the calling view follow every move.
    pub fn track(self) {
        self.held();
    }

    pub(super) fn standing(self) -> Standing {
        self.held().standing()
    }

    /// The board's one result, which no replay changes.
    pub fn result(self) -> Option<Solved> {
        self.saves.watch(|store, _| self.held().result(store))
    }

    /// The finish to show and to share: that of the result, or the game's if none is kept.
    pub fn finish(self) -> Option<Finish> {
        let recorded = self.result().map(|solved| solved.finish);
        recorded.or_else(|| self.standing().finish)
    }

    /// Whether nothing has been said but that the board is there, so that the goal has the room.
    pub(super) fn is_new(self) -> bool {
        self.track();
        self.status.text() == *self.news.read_value()
    }

    pub fn is_tiny(self) -> bool {
        matches!(self.source(), Source::Tiny(_))
    }

    /// Stars would only mislead where the player is told to try things out.
    pub(super) fn shows_stars(self) -> bool {
        self.shown().shows_stars() && !self.is_tiny() && !self.source().is_classwork()
    }

    pub fn is_replay(self) -> bool {
        self.saves.watch(|store, _| self.held().is_replay(store))
    }

    /// Whether the board on screen is about to be replaced, and so takes no move.
    pub(super) fn is_busy(self) -> bool {
        self.searching.is_busy() || self.wanted.get() != Some(self.source())
    }

    /// Answers the keys that every board has, and passes the rest to the puzzle.
    pub(super) fn input(self, input: Input) -> bool {
        match input {
            Input::Key('z', false) => self.command(Command::Undo),
            Input::Key('y' | 'z', _) => self.command(Command::Redo),
            Input::Key('h', false) => self.command(Command::Hint),
            Input::Key('h', true) => self.repeat_help(),
            Input::Key('?', _) => self.frame.open(Sheet::Keys),
            _ => return self.shown().input(input),
        }
        true
    }

    /// Carries out `command`, asking first if it has a price.
    pub fn command(self, command: Command) {
        let accepts = || self.held().accepts(command) == Some(true);
        match command {
            _ if self.shown().asks_before(command) => {}
            Command::GiveUp if accepts() => self.frame.open(Sheet::GiveUp),
            Command::Restart if self.standing().is_over && !accepts() && self.replay() => {}
            _ => self.obey(command),
        }
    }

    pub(super) fn obey(self, command: Command) {
        self.held().obey(self, command);
    }

    /// Does what any move needs before and after `play`, which says whether it was accepted.
    pub(super) fn make_move(self, play: &mut dyn FnMut() -> bool) -> bool {
        untrack(|| {
            if self.is_busy() {
                self.status.refuse(t!(basin_not_ready));
                return false;
            }
            bank_time(&self.seat.get(), self.saves);
            self.marker.follow(None);
            let was_over = self.standing().is_over;
            let is_accepted = play();
            if is_accepted && !was_over && self.standing().is_over {
                self.frame.celebrate();
                if !matches!(self.source(), Source::Trial(_) | Source::Tiny(_)) {
                    self.saves.protect();
                }
            }
            self.follow_change(was_over);
            is_accepted
        })
    }

    /// Says why nothing happened, and flashes the cell that it is about.
    pub fn refuse(self, reason: String, cell: Option<Cell>) {
        self.status.refuse(reason);
        cell.inspect(|&cell| self.grid.flash(cell));
    }

    /// Says the hint or the answer that is showing, and brings it into view.
    pub fn repeat_help(self) {
        self.status
            .say(self.help().unwrap_or_else(|| t!(basin_no_hint)));
    }

    fn help(self) -> Option<String> {
        let (words, cell) = self.shown().help()?;
        cell.inspect(|&cell| self.grid.reveal(cell));
        Some(words)
    }

    /// Clears a board that takes no more moves, and says whether it could.
    fn replay(self) -> bool {
        let is_clear = self.make_move(&mut || {
            self.saves.with(|store, now| self.held().replay(store, now));
            !self.standing().is_over
        });
        if is_clear {
            self.status.say(t!(frame_replay_begun));
            self.guard.settle();
        }
        is_clear
    }

    fn follow_change(self, was_over: bool) {
        let standing = self.standing();
        if was_over && !standing.is_over {
            self.frame.reset();
        }
        self.moved.notify();
    }

    /// The address has moved on, so what was asked or said of its board no longer holds.
    fn leave(self) {
        self.searching.cancel();
        self.frame.close_any();
    }

    fn greet(self, follows_another: bool) {
        // The way on gives way to the tools, and its focus to the new board.
        if self.frame.is_celebrating() {
            self.guard.settle();
        }
        self.frame.reset();
        self.tools.put_down();
        bank_time(&self.seat.get(), self.saves);
        self.follow_change(false);
        let news = follows_another.then(|| match self.held().is_touched() {
            true => t!(frame_resumed),
            false => self.shown().news(),
        });
        let help = self.help();
        let words = Vec::from_iter(news.into_iter().chain(help.clone()));
        self.status.say(words.join(" "));
        self.news
            .set_value(help.map_or_else(|| self.status.text(), |_| String::new()));
        self.shown().arrived(None);
    }

    fn catch_up(self) {
        let was_over = self.standing().is_over;
        let refresh = self.saves.with(|store, _| self.held().refresh(store));
        if refresh != Refresh::Unchanged {
            self.frame.close(Sheet::GiveUp);
            self.status.say(t!(frame_caught_up));
            self.shown().arrived(Some(refresh));
            self.follow_change(was_over);
        }
    }

    /// The seconds on the board's timer, if it is timed.
    pub(super) fn seconds(self) -> Option<u32> {
        let ms = unbanked(&self.seat.get());
        let spent = (self.saves).with(|store, now| self.held().time_spent(store, ms, now));
        Some(spent? / 1000)
    }
}

fn unbanked(seat: &Seat) -> u32 {
    let since = seat.shown_since.get_value();
    since.map_or(0, |since| (clock::stopwatch() - since) as u32)
}

/// Tells the saves how long the board has been in view. A hidden tab's time does not count.
fn bank_time(seat: &Seat, saves: Saves) {
    if untrack(|| saves.settings().timer) && seat.shown_since.get_value().is_some() {
        saves.with(|store, now| seat.held.add_time(store, unbanked(seat), now));
    }
    (seat.shown_since).set_value((!page::is_hidden()).then(clock::stopwatch));
}
