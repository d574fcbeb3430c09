//! The game on screen: sends actions to the core, and tells the player what came of them.

use std::sync::Arc;

use game_core::gauges::{Action, Board, Clue, Game, Outcome};
use leptos::prelude::*;

use super::origin::Origin;
use super::{marks, words};
use crate::i18n::t;
use crate::platform::jobs::Runner;
use crate::play::tools::{Marker, Tools};
use crate::play::{Frame, Play};
use crate::state::Status;
use crate::widgets::grid::GridHandle;

#[derive(Clone, Copy)]
pub struct Table {
    pub origin: StoredValue<Origin>,
    pub play: Play<Game>,
    pub frame: Frame,
    pub grid: GridHandle,
    pub tools: Tools,
    pub marker: Marker,
    pub status: Status,
    /// Makes or looks for the next board.
    pub making: Runner,
    /// The clue whose open cells the keys step through.
    pub subject: StoredValue<Option<Clue>>,
    /// Whether the board had been solved before the winning move.
    pub is_replay: StoredValue<bool>,
}

impl Table {
    pub fn new(origin: Origin) -> Table {
        let (frame, grid, tools) = (Frame::new(), GridHandle::new(), Tools::new());
        Table {
            origin: StoredValue::new(origin),
            play: Play::new(frame),
            frame,
            grid,
            tools,
            marker: Marker::new(grid, tools),
            status: Status::get(),
            making: Runner::new(),
            subject: StoredValue::new(None),
            is_replay: StoredValue::new(false),
        }
    }

    /// Shows `board` with its saved progress, and reads any hint that was left on it.
    pub fn open(self, board: Arc<Board>) {
        let news = self.play.game().map(|_| words::board::new_board(&board));
        self.play.open(board, self.origin.read_value().date());
        self.subject.set_value(None);
        self.tools.put_down();
        let help = self.play.game().and_then(|game| self.show_help(&game));
        self.status.say(words::sentences([news, help]));
    }

    /// Plays `action`, and says whether it was accepted.
    pub fn act(self, action: Action) -> bool {
        if untrack(|| self.making.is_busy()) {
            self.status.refuse(t!(basin_not_ready));
            return false;
        }
        let (stars, was_solved) = untrack(|| self.play.read(|g| (g.stars(), g.is_solved())));
        if !was_solved {
            self.is_replay.set_value(stars.is_some());
        }
        self.marker.follow(None);
        match self.play.act(action) {
            Some(Ok(outcome)) => {
                untrack(|| {
                    self.play
                        .read(|game| self.report(game, action, outcome, was_solved))
                });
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

    fn report(self, game: &Game, action: Action, outcome: Outcome, was_solved: bool) {
        match (outcome, action) {
            (Outcome::Pinned(clue), _) => self.subject.set_value(Some(clue)),
            (Outcome::Hinted | Outcome::GaveUp, _) => _ = self.show_help(game),
            (
                Outcome::Stroked(stroke),
                Action::StartStroke(cell, _) | Action::ContinueStroke(cell),
            ) => {
                self.marker.follow(Some((stroke, cell)));
            }
            _ => {}
        }
        if game.is_solved() && !was_solved {
            self.frame.celebrate();
            self.status.say(t!(gauges_all_met));
        } else {
            self.status.say(words::moves::outcome(game, outcome));
        }
    }

    /// Brings the hint or the answer into view, and gives its words.
    fn show_help(self, game: &Game) -> Option<String> {
        let (answers, hinted) = (marks::marks(game).answers, marks::hinted(game));
        if let Some(&cell) = answers.first().or(hinted.first()) {
            self.grid.reveal(cell);
        }
        words::hint::help(game)
    }

    pub fn repeat_hint(self) {
        let help = self.play.game().and_then(|game| self.show_help(&game));
        self.status.say(help.unwrap_or_else(|| t!(basin_no_hint)));
    }

    /// The first result with no spoiler, and the query at which someone else can play the board.
    pub fn to_share(self) -> (String, String) {
        let first = self.play.result().map(|solved| solved.finish);
        let origin = self.origin.read_value();
        self.play.board(|board| {
            let summary = words::result::shared(&origin.title(), board, first);
            (summary, origin.query(board))
        })
    }
}
