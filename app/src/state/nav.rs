//! Which screen is showing, kept in step with the address bar.

use game_core::Date;
use game_core::basin::Board;
use game_core::link::{self, Link};
use leptos::prelude::*;
use web_sys::Event;

use super::{Dialogs, Saves, Voice};
use crate::browser::address::{self, Entry};
use crate::browser::{clock, dom, entropy};
use crate::words::common as words;

pub struct Nav {
    link: RwSignal<Link>,
    /// Whether the visit began with `?dev=1`.
    pub has_test_tools: bool,
    saves: &'static Saves,
    voice: &'static Voice,
    dialogs: &'static Dialogs,
}

impl Nav {
    pub fn start(
        saves: &'static Saves,
        voice: &'static Voice,
        dialogs: &'static Dialogs,
    ) -> &'static Nav {
        let nav = super::lasting(Nav {
            link: RwSignal::new(Link::Menu),
            has_test_tools: link::has_test_tools(&address::query()),
            saves,
            voice,
            dialogs,
        });
        nav.follow_address();
        dom::listen(&window(), "popstate", move |_: Event| nav.follow_address());
        nav
    }

    /// The current screen, with nothing left open: a daily has its date, and Basin its board.
    pub fn link(&self) -> Link {
        self.link.get()
    }

    /// Moves to `link`, so that Back returns here.
    pub fn go(&self, link: Link) {
        self.visit(link, Entry::New);
    }

    pub fn visit(&self, link: Link, entry: Entry) {
        self.dialogs.close();
        self.voice.link_notice.set(String::new());
        let link = self.resolve(link);
        let mut query = link.query();
        if self.has_test_tools {
            query += if query.is_empty() { "?dev=1" } else { "&dev=1" };
        }
        address::show(query, entry);
        self.link.set(link);
    }

    fn follow_address(&self) {
        match Link::parse(&address::query()) {
            Ok(link) => self.visit(link, Entry::Replace),
            Err(error) => {
                let (link, remedy) = match error.is_about_code() {
                    true => (fresh_board(), words::FRESH_BOARD_INSTEAD),
                    false => (Link::Menu, words::MENU_INSTEAD),
                };
                self.visit(link, Entry::Replace);
                self.voice.link_notice.set(format!("{error} {remedy}"));
            }
        }
    }

    fn resolve(&self, link: Link) -> Link {
        match link {
            Link::Run if self.saves.with(|store, _| store.run().is_none()) => Link::Menu,
            Link::BasinHome => {
                let last = self.saves.with(|store, _| store.settings().last_board);
                last.map_or_else(fresh_board, Link::Basin)
            }
            Link::DailyBasin(date) => self.resolve_daily(date, Link::DailyBasin),
            Link::DailyPath(date) => self.resolve_daily(date, Link::DailyPath),
            link => link,
        }
    }

    /// Pins today's date in the address, so that midnight does not change the board.
    fn resolve_daily(&self, date: Option<Date>, daily: fn(Option<Date>) -> Link) -> Link {
        let now = clock::now();
        let date = date.unwrap_or(now.date());
        if now.has_begun_somewhere(date) {
            return daily(Some(date));
        }
        self.voice.link_notice.set(words::day_not_begun(date));
        Link::Calendar
    }
}

/// A small, easy board. Finding one takes only a few milliseconds.
fn fresh_board() -> Link {
    let board = Board::first_visit(entropy::draw()).finish();
    board.config().map_or(Link::Menu, Link::Basin)
}
