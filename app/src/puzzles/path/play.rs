//! Sends actions to the core, and tells the player what came of them.

use game_core::Cell;
use game_core::link::Link;
use game_core::path::{Action, Attempt, Level, Outcome, Refusal, Run, SubmitError, WELL};
use game_core::save::{PlayError, Refresh};
use leptos::prelude::*;

use super::game::Game;
use super::words;
use crate::i18n::t;
use crate::play::Frame;
use crate::state::{Entry, Nav, Saves, Status};
use crate::widgets::Guard;
use crate::widgets::grid::GridHandle;

/// Which of Water Path's own dialogs are open.
#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    pub failed_submit: RwSignal<Option<SubmitError>>,
    pub buy_hint: RwSignal<bool>,
    pub last_life: RwSignal<bool>,
    pub game_over: RwSignal<bool>,
}

#[derive(Clone, Copy)]
pub struct PathPlay {
    pub game: Game,
    pub attempt: Memo<Attempt>,
    pub level: Memo<Level>,
    pub frame: Frame,
    pub grid: GridHandle,
    pub dialogs: Dialogs,
    pub status: Status,
    saves: Saves,
    nav: Nav,
    guard: Guard,
}

impl PathPlay {
    /// Takes up `game` where it was left: at the end of its path, with its hint or its result.
    pub fn new(game: Game, attempt: Memo<Attempt>, frame: Frame) -> PathPlay {
        let end = attempt.read_untracked().path().last().copied();
        let play = PathPlay {
            game,
            attempt,
            level: Memo::new(move |_| attempt.read().board().level()),
            frame,
            grid: GridHandle::starting_at(end.unwrap_or(WELL)),
            dialogs: Dialogs::default(),
            status: Status::get(),
            saves: Saves::get(),
            nav: Nav::get(),
            guard: Guard::get(),
        };
        if let Some(hint) = attempt.read().hint() {
            (play.status).say(words::hint(hint, game.is_run_that(Run::is_strict)));
        }
        if play.is_won() {
            frame.show_result();
        }
        if let Game::Run(run) = game {
            play.saves.on_outside_change(move || play.catch_up(run));
        }
        play
    }

    pub fn is_won(self) -> bool {
        self.attempt.read().won().is_some()
    }

    pub fn act(self, action: Action) {
        match self.game.apply(self.saves, action) {
            Ok(outcome) => self.report(action, outcome),
            Err(PlayError::Refused(Refusal::Submit(error))) => {
                self.dialogs.failed_submit.set(Some(error));
            }
            Err(PlayError::Refused(refusal)) => {
                self.refuse(words::refusal(refusal), refusal.cell())
            }
            Err(PlayError::Guarded) => self.refuse(t!(path_guarded), None),
            Err(PlayError::MovedOn) => {
                self.close_all();
                self.refuse(t!(path_moved_on), None);
            }
            Err(PlayError::RunEnded) => self.leave_ended_run(),
        }
    }

    pub fn refuse(self, reason: String, cell: Option<Cell>) {
        self.status.refuse(reason);
        if let Some(cell) = cell {
            self.grid.flash(cell);
        }
    }

    fn report(self, action: Action, outcome: Outcome) {
        let attempt = &self.attempt.get_untracked();
        let end = attempt.path().last().copied().unwrap_or(WELL);
        let and_end = |done: String| format!("{done} {}", words::path_end(attempt));
        let message = match (action, outcome) {
            (Action::Stroke(_), _) => {
                // Focus follows a stroke, and the cell's name says the rest.
                self.grid.focus(end);
                words::arrival(attempt).unwrap_or_default()
            }
            (Action::DragTo(_), Outcome::Unchanged) => return,
            (Action::DragTo(_), _) => String::new(),
            // A drag that ended on a refusal leaves the reason showing.
            (Action::EndDrag, _) if self.status.is_refusal() => return,
            (Action::EndDrag, _) => words::path_end(attempt),
            (Action::Reset, Outcome::Unchanged) => t!(path_nothing_to_reset),
            (_, Outcome::Unchanged | Outcome::LivesChanged) => String::new(),
            (_, Outcome::Laid(_)) => {
                words::arrival(attempt).unwrap_or_else(|| t!(path_laid, cell = end))
            }
            (_, Outcome::Removed(count)) => and_end(t!(path_removed, count)),
            (_, Outcome::Undone) => and_end(t!(common_undone)),
            (_, Outcome::Redone) => and_end(t!(common_redone)),
            (_, Outcome::Reset) => t!(path_cleared),
            (_, Outcome::Hint(hint)) => words::hint(&hint, self.game.is_run_that(Run::is_strict)),
            (_, Outcome::Won(_)) => {
                self.frame.celebrate();
                String::new()
            }
            (_, Outcome::GameOver) => {
                self.dialogs.game_over.set(true);
                String::new()
            }
            (_, Outcome::NextLevel) => {
                self.begin_board();
                words::tip(attempt.board().level())
            }
        };
        self.status.say(message);
    }

    /// Submits the path, or shows the result again.
    pub fn submit(self) {
        match self.is_won() {
            true if self.frame.has_result() => {}
            true => self.frame.show_result(),
            false => self.act(Action::Submit),
        }
    }

    /// Gives a hint, asking first if that costs a life.
    pub fn hint(self) {
        match self.game.is_run_that(Run::hint_costs_life) {
            true => self.dialogs.buy_hint.set(true),
            false => self.act(Action::Hint),
        }
    }

    /// Clears the path, asking first if that ends the run. A won board without lives starts afresh.
    pub fn reset(self) {
        if self.game.is_run_that(Run::reset_ends_run) {
            self.dialogs.last_life.set(true);
        } else if let Some(play) = self.game.single().filter(|_| self.is_won()) {
            play.replay();
            self.begin_board();
            self.status.say(t!(path_cleared));
        } else {
            self.act(Action::Reset);
        }
    }

    /// What follows a won board or a lost run: its name, and its screen if that is another.
    pub fn way_on(self) -> Option<(String, Option<Link>)> {
        if self.game.is_run_that(Run::is_over) {
            return Some((t!(path_try_again), Some(Link::Menu)));
        }
        self.is_won().then(|| match self.game {
            Game::Run(_) => (t!(path_next_level), None),
            Game::Single(play) if play.daily().is_some() => {
                (t!(calendar_title), play.daily().map(Link::CalendarDay))
            }
            Game::Single(_) => {
                let level = self.level.get();
                let next = Level::new(level.number() + 1, level.seed());
                let link = next.map_or(Link::Levels, Link::Practice);
                (t!(path_next_level), Some(link))
            }
        })
    }

    pub fn clear_save(self) {
        self.saves.with(|store, now| store.clear_run(now));
        self.nav.go(Link::Menu);
    }

    fn begin_board(self) {
        self.frame.reset();
        self.guard.settle();
        self.grid.focus(WELL);
    }

    /// Closes whatever was about the board as it stood before another tab changed it.
    fn close_all(self) {
        self.frame.reset();
        self.guard.settle();
        self.dialogs.failed_submit.set(None);
        self.dialogs.buy_hint.set(false);
        self.dialogs.last_life.set(false);
    }

    /// Follows what another tab has done to the run.
    fn catch_up(self, shown: RwSignal<Run>) {
        let mut run = shown.get_untracked();
        if run.is_over() {
            return;
        }
        match self.saves.with(|store, _| store.refresh_run(&mut run)) {
            Refresh::Unchanged => {}
            Refresh::Ended => self.leave_ended_run(),
            Refresh::Updated => {
                shown.set(run);
                self.close_all();
                self.status.say(t!(frame_caught_up));
            }
        }
    }

    fn leave_ended_run(self) {
        self.nav.visit(Link::Menu, Entry::Replace);
        self.status.notify(&t!(path_run_ended));
    }
}
