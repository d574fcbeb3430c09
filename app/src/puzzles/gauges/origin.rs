//! Where a board comes from.

use game_core::Date;
use game_core::basin::Locks;
use game_core::gauges::{Board, Config, Game};
use game_core::link::Link;
use game_core::puzzle::Puzzle;

use crate::i18n::t;
use crate::platform::{clock, entropy};
use crate::play::Given;
use crate::state::Saves;

#[derive(Clone)]
pub enum Origin {
    /// The code in the address, which the panel changes.
    Address,
    Daily(Date),
    Given(Given<Board>),
}

impl Origin {
    /// The board of `date`, or of today.
    pub fn daily(date: Option<Date>) -> Origin {
        Origin::Daily(date.unwrap_or_else(|| clock::now().date()))
    }

    pub(super) fn date(&self) -> Option<Date> {
        match self {
            Origin::Daily(date) => Some(*date),
            Origin::Address | Origin::Given(_) => None,
        }
    }

    pub(super) fn given(&self) -> Option<&Given<Board>> {
        match self {
            Origin::Given(given) => Some(given),
            Origin::Address | Origin::Daily(_) => None,
        }
    }

    pub(super) fn title(&self) -> String {
        match self {
            Origin::Address => t!(gauges_title),
            Origin::Daily(date) => t!(gauges_daily_title, date = *date),
            Origin::Given(given) => given.title.clone(),
        }
    }

    pub(super) fn query(&self, board: &Board) -> String {
        match self {
            Origin::Address => board.code().map_or(Link::GaugesHome, Link::Gauges).query(),
            Origin::Daily(date) => Link::DailyGauges(Some(*date)).query(),
            Origin::Given(given) => given.query.clone(),
        }
    }
}

/// The generated board that was played last, or else an Easy one, which is found at once.
pub fn home(saves: Saves) -> Link {
    let played = saves.with(|store, _| store.played_boards(Game::KIND));
    let fresh = || Board::search(Config::default(), Locks::default(), entropy::draw()).finish();
    let code = played.iter().find_map(|id| id.parse().ok());
    code.or_else(|| fresh()?.code())
        .map_or(Link::Menu, Link::Gauges)
}
