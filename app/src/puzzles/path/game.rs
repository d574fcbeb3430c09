//! The two ways to play a board, behind one face.

use game_core::link::Link;
use game_core::path::{Action, Attempt, Level, Outcome, Run};
use game_core::puzzle::Puzzle;
use game_core::save::{PlayError, Store};
use leptos::prelude::*;

use crate::art::country;
use crate::i18n::t;
use crate::play::Play;
use crate::state::Saves;

#[derive(Clone, Copy)]
#[allow(
    clippy::large_enum_variant,
    reason = "handlers copy it, so it cannot hold a box"
)]
pub enum Game {
    Run(RwSignal<Run>),
    /// A practice or daily board, which has no lives.
    Single(Play<Attempt>),
}

impl Game {
    pub fn apply(self, saves: Saves, action: Action) -> Result<Outcome, PlayError> {
        match self {
            Game::Run(run) => {
                saves.with(|store, now| store.play_run(&mut run.write(), action, now))
            }
            Game::Single(play) => {
                let answer = play.act(action).unwrap_or(Ok(Outcome::Unchanged));
                answer.map_err(PlayError::Refused)
            }
        }
    }

    /// Whether this is a run of which `test` holds.
    pub fn is_run_that(self, test: impl FnOnce(&Run) -> bool) -> bool {
        matches!(self, Game::Run(run) if run.with(test))
    }

    pub fn is_run(self) -> bool {
        matches!(self, Game::Run(_))
    }

    pub fn single(self) -> Option<Play<Attempt>> {
        match self {
            Game::Run(_) => None,
            Game::Single(play) => Some(play),
        }
    }

    pub fn title(self, level: Level) -> String {
        let (country, level) = (country::name(level.country()), level.number());
        match self.single().map(Play::daily) {
            None if self.is_run_that(Run::is_strict) => t!(path_strict_title, level, country),
            None => t!(path_level_title, level, country),
            Some(None) => t!(path_practice_title, level, country),
            Some(Some(date)) => t!(path_daily_title, date),
        }
    }

    pub fn board_name(self, level: Level) -> String {
        match self {
            Game::Run(_) => t!(path_run_board, country = country::name(level.country())),
            Game::Single(_) => level_name(level),
        }
    }

    /// A result with no spoiler, and the query at which someone else can play this board. A daily
    /// board gives the day's result, whatever has been replayed since.
    pub fn to_share(self, attempt: &Attempt) -> (String, String) {
        let (board, level) = (attempt.board(), attempt.board().level());
        if let Game::Run(run) = self
            && run.with(Run::is_over)
        {
            let text = t!(
                path_share_run,
                score = run.with(Run::score),
                level = level.number()
            );
            return (
                heading(&t!(path_name), &text),
                Link::Practice(level).query(),
            );
        }
        let (title, link, finish) = match self.single().filter(|play| play.daily().is_some()) {
            Some(play) => {
                let first = play.result().map(|solved| solved.finish);
                (self.title(level), Link::DailyPath(play.daily()), first)
            }
            None => (level_name(level), Link::Practice(level), attempt.finish()),
        };
        let budget = board.budget();
        let text = match finish.and_then(|finish| Some((finish.drops?, finish.hints))) {
            None => t!(path_share_open),
            Some((used, hints)) if used == board.best() => {
                t!(path_share_cheapest, used, budget, hints)
            }
            Some((used, hints)) => t!(path_share_won, used, budget, hints),
        };
        (heading(&title, &text), link.query())
    }
}

fn level_name(level: Level) -> String {
    let country = country::name(level.country());
    t!(path_board, level = level.number(), country)
}

fn heading(title: &str, text: &str) -> String {
    format!("{}\n{text}", t!(path_share_heading, title))
}

/// Strict runs have a high score of their own.
pub fn high_score(store: &Store, is_strict: bool) -> u64 {
    let scores = store.scores();
    if is_strict {
        scores.strict_high
    } else {
        scores.high
    }
}
