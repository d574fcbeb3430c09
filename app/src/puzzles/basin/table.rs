//! The game on screen: sends actions to the core, and tells the player what came of them.

use std::sync::Arc;

use game_core::basin::{Action, Board, Game, Lesson, Outcome, Stroke};
use game_core::link::Link;
use game_core::{Cell, Date};
use leptos::prelude::*;

use super::words;
use crate::i18n::t;
use crate::platform::clock;
use crate::platform::jobs::Runner;
use crate::play::tools::Tools;
use crate::play::{Frame, Given, Play};
use crate::state::{Saves, Status};
use crate::widgets::grid::GridHandle;

/// Where the board comes from.
#[derive(Clone, Copy)]
pub enum Origin {
    /// The code in the address, which the panel changes.
    Address,
    Daily(Date),
    Lesson(Lesson),
    Given(StoredValue<Given<Board>>),
}

impl Origin {
    /// The board of `date`, or of today.
    pub fn daily(date: Option<Date>) -> Origin {
        Origin::Daily(date.unwrap_or_else(|| clock::now().date()))
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub origin: Origin,
    pub play: Play<Game>,
    pub frame: Frame,
    pub grid: GridHandle,
    pub tools: Tools,
    pub status: Status,
    /// Makes the board that is to be shown.
    pub making: Runner,
    /// Looks for a board of some grade.
    pub searching: Runner,
    /// The cell that awaits the second of two taps.
    pub armed: RwSignal<Option<Cell>>,
    /// The stroke under way, and the cell that it has reached.
    pub stroke: StoredValue<Option<(Stroke, Cell)>>,
    /// Whether the board had been solved before the winning move.
    pub is_replay: StoredValue<bool>,
    pub takes_two_taps: Signal<bool>,
}

impl Table {
    pub fn new(origin: Origin) -> Table {
        let frame = Frame::new();
        Table {
            origin,
            play: Play::new(frame),
            frame,
            grid: GridHandle::new(),
            tools: Tools::new(),
            status: Status::get(),
            making: Runner::new(),
            searching: Runner::new(),
            armed: RwSignal::new(None),
            stroke: StoredValue::new(None),
            is_replay: StoredValue::new(false),
            takes_two_taps: Saves::get().setting(|settings| settings.two_tap_pour),
        }
    }

    pub fn lesson(self) -> Option<Lesson> {
        match self.origin {
            Origin::Lesson(lesson) => Some(lesson),
            Origin::Address | Origin::Daily(_) | Origin::Given(_) => None,
        }
    }

    /// False in the lessons that come before marks are introduced.
    pub fn has_marks(self) -> bool {
        self.lesson().is_none_or(Lesson::has_marks)
    }

    pub fn has_notes_and_stars(self) -> bool {
        self.lesson().is_none_or(Lesson::has_notes_and_stars)
    }

    pub fn title(self) -> String {
        match self.origin {
            Origin::Address => t!(basin_title),
            Origin::Daily(date) => t!(basin_daily_title, date),
            Origin::Lesson(lesson) => words::lesson::words(lesson).title,
            Origin::Given(given) => given.read_value().title.clone(),
        }
    }

    /// Whether the board on show is about to be replaced.
    pub fn is_busy(self) -> bool {
        self.making.is_busy() || self.searching.is_busy()
    }

    /// Shows `board` with its saved progress, and reads any hint that was left on it.
    pub fn open(self, board: Board) {
        let news = self.play.game().map(|_| words::board::new_board(&board));
        let daily = match self.origin {
            Origin::Daily(date) => Some(date),
            Origin::Address | Origin::Lesson(_) | Origin::Given(_) => None,
        };
        self.play.open(Arc::new(board), daily);
        self.armed.set(None);
        self.tools.put_down();
        let help = self.play.game().and_then(|game| self.show_help(&game));
        self.status
            .say(words::sentences(news.into_iter().chain(help)));
    }

    /// Plays `action`, and says whether it was accepted.
    pub fn act(self, action: Action) -> bool {
        if untrack(|| self.is_busy()) {
            self.status.refuse(t!(basin_not_ready));
            return false;
        }
        let had_stars = untrack(|| self.play.read(Game::stars)).is_some();
        self.armed.maybe_update(|armed| armed.take().is_some());
        self.stroke.set_value(None);
        match self.play.act(action) {
            Some(Ok(outcome)) => {
                if matches!(outcome, Outcome::Solved { .. }) {
                    self.is_replay.set_value(had_stars);
                }
                untrack(|| self.play.read(|game| self.report(game, action, outcome)));
                return true;
            }
            Some(Err(refusal)) => {
                self.status.refuse(words::moves::refusal(refusal));
                refusal.cell().inspect(|&cell| self.grid.flash(cell));
            }
            None => {}
        }
        false
    }

    fn report(self, game: &Game, action: Action, outcome: Outcome) {
        match (outcome, action) {
            (Outcome::Solved { .. }, _) => self.frame.celebrate(),
            (Outcome::Hinted | Outcome::GaveUp, _) => _ = self.show_help(game),
            (
                Outcome::Stroked(stroke),
                Action::StartStroke(cell, _) | Action::ContinueStroke(cell),
            ) => {
                self.stroke.set_value(Some((stroke, cell)));
            }
            _ => {}
        }
        self.status.say(words::moves::outcome(game, outcome));
    }

    /// Brings the hint or the answer into view, and gives its words.
    fn show_help(self, game: &Game) -> Option<String> {
        let mut answer = game.revealed().unwrap_or_default().iter();
        let hidden = answer.find(|cell| !game.locked().contains(cell));
        let hinted = game
            .hint()
            .and_then(|hint| hint.cells.get(hint.cells.len() / 2));
        self.grid.reveal(*hidden.or(hinted)?);
        words::moves::help(game)
    }

    pub fn repeat_hint(self) {
        let help = self.play.game().and_then(|game| self.show_help(&game));
        self.status.say(help.unwrap_or_else(|| t!(basin_no_hint)));
    }

    /// The first result with no spoiler, and the query at which someone else can play the board.
    pub fn to_share(self) -> (String, String) {
        let first = self.play.result().map(|solved| solved.finish);
        self.play.board(|board| {
            let query = match self.origin {
                Origin::Address => board.config().map_or(Link::BasinHome, Link::Basin).query(),
                Origin::Daily(date) => Link::DailyBasin(Some(date)).query(),
                Origin::Lesson(lesson) => Link::Lesson(lesson).query(),
                Origin::Given(given) => given.read_value().query.clone(),
            };
            (words::result::shared(&self.title(), board, first), query)
        })
    }
}
