//! Sends actions to the core, and tells the player what came of them.

use game_core::link::Link;
use game_core::path::{Action, Attempt, Level, Outcome, Refusal, VILLAGE, WELL};
use game_core::save::{PathSlot, PlayError, Refresh};
use leptos::prelude::*;

use super::dialogs;
use super::session::Session;
use crate::browser::address::Entry;
use crate::grid::GridHandle;
use crate::state::App;
use crate::words::{common, path as words};

#[derive(Clone, Copy)]
pub struct Play {
    pub app: App,
    pub session: RwSignal<Session>,
    pub grid: GridHandle,
}

impl Play {
    pub fn new(app: App, session: Session) -> Play {
        Play {
            app,
            session: RwSignal::new(session),
            grid: GridHandle::new(),
        }
    }

    pub fn attempt<R>(self, read: impl FnOnce(&Attempt) -> R) -> R {
        read(self.session.read().attempt())
    }

    pub fn act(self, action: Action) {
        let saves = self.app.saves;
        match saves.with(|store, now| self.session.write().play(store, action, now)) {
            Ok(outcome) => self.report(action, outcome),
            Err(PlayError::Refused(Refusal::Submit(error))) => dialogs::failed_submit(self, error),
            Err(PlayError::RunEnded) => self.leave_ended_run(),
            Err(error) => {
                self.app.voice.refuse(&error);
                if let Some(cell) = error.cell() {
                    self.grid.flash(cell);
                }
            }
        }
    }

    fn report(self, action: Action, outcome: Outcome) {
        let session = self.session.get_untracked();
        let (path, level) = (session.attempt().path(), session.attempt().board().level());
        let end = path.last().copied().unwrap_or(WELL);
        let message = match (action, outcome) {
            (_, Outcome::Won(_) | Outcome::GameOver) => {
                self.show_ending();
                String::new()
            }
            (_, Outcome::NextLevel) => {
                self.app.dialogs.close();
                self.grid.focus(WELL);
                words::tip(level).to_owned()
            }
            // Focus follows a stroke, and the cell's name says the rest.
            (Action::Stroke(_), _) => {
                self.grid.focus(end);
                let at_village = end == VILLAGE;
                if at_village { words::AT_VILLAGE } else { "" }.to_owned()
            }
            (Action::DragTo(_), Outcome::Unchanged) => return,
            (Action::DragTo(_), _) => String::new(),
            // A drag that ended on a refusal leaves the reason showing.
            (Action::EndDrag, _) if self.app.voice.is_refusal.get_untracked() => return,
            (Action::EndDrag, _) => words::path_end(path),
            (Action::Reset, Outcome::Unchanged) => words::NOTHING_TO_RESET.to_owned(),
            (_, Outcome::Laid(_)) if end == VILLAGE => words::AT_VILLAGE.to_owned(),
            (_, Outcome::Laid(_)) => words::laid(end),
            (_, Outcome::Removed(cells)) => words::removed(cells, path),
            (_, Outcome::Undone) => [common::UNDONE, " ", &words::path_end(path)].concat(),
            (_, Outcome::Redone) => [common::REDONE, " ", &words::path_end(path)].concat(),
            (_, Outcome::Reset) => words::PATH_CLEARED.to_owned(),
            (_, Outcome::Hint(hint)) => {
                words::hint(&hint, session.run().is_some_and(|run| run.is_strict()))
            }
            _ => String::new(),
        };
        self.app.voice.say(&message);
    }

    /// Opens the dialog of a won board or a lost run, if this is either.
    pub fn show_ending(self) {
        let session = self.session.get_untracked();
        match (session.run(), session.attempt().won()) {
            (Some(run), _) if run.is_over() => dialogs::game_over(self, run),
            (_, Some(points)) => dialogs::success(self, &session, points),
            _ => {}
        }
    }

    /// The label of [`Play::go_on`], which is Submit Path until the board has ended.
    pub fn way_on(self) -> &'static str {
        match &*self.session.read() {
            Session::Run(run) if run.is_over() => words::TRY_AGAIN,
            session if session.attempt().won().is_none() => words::SUBMIT,
            Session::Slot(PathSlot::Daily(_), _) => common::PAST_DAYS,
            _ => words::NEXT_LEVEL,
        }
    }

    pub fn go_on(self) {
        match self.session.get_untracked() {
            Session::Run(run) if run.is_over() => self.app.nav.go(Link::Menu),
            session if session.attempt().won().is_none() => self.act(Action::Submit),
            Session::Run(_) => self.act(Action::NextLevel),
            Session::Slot(PathSlot::Daily(_), _) => self.app.nav.go(Link::Calendar),
            Session::Slot(PathSlot::Practice(level), _) => {
                let next = Level::new(level.number() + 1, level.seed());
                self.app.nav.go(next.map_or(Link::Levels, Link::Practice));
            }
        }
    }

    /// Clears the path, asking first if that ends the run. A won practice board starts afresh.
    pub fn reset(self) {
        match self.session.get_untracked() {
            Session::Run(run) if run.reset_ends_run() => {
                let reset = move || self.act(Action::Reset);
                self.app.dialogs.confirm(&words::SPEND_LAST_LIFE, reset);
            }
            Session::Slot(slot, attempt) if attempt.won().is_some() => {
                let fresh = self
                    .app
                    .saves
                    .with(|store, now| store.replay_attempt(slot, now));
                self.session.set(Session::Slot(slot, fresh));
                self.app.dialogs.close();
                self.grid.focus(WELL);
                self.app.voice.say(words::PATH_CLEARED);
            }
            _ => self.act(Action::Reset),
        }
    }

    /// Follows what another tab has done.
    pub fn catch_up(self) {
        let mut session = self.session.get_untracked();
        if session.run().is_some_and(|run| run.is_over()) {
            return;
        }
        match self.app.saves.with(|store, _| session.refresh(store)) {
            Refresh::Unchanged => {}
            Refresh::Ended => self.leave_ended_run(),
            Refresh::Updated => {
                self.session.set(session);
                self.app.dialogs.close();
                self.app.voice.say(common::CAUGHT_UP);
            }
        }
    }

    fn leave_ended_run(self) {
        self.app.nav.visit(Link::Menu, Entry::Replace);
        self.app
            .voice
            .link_notice
            .set(PlayError::RunEnded.to_string());
    }
}
