//! Which screen is showing, and the one way to another.

use game_core::link::{self, Link};
use leptos::prelude::*;

use crate::platform::address::{self, Allowance};
use crate::platform::{clock, guest};
use leptos_router::hooks::use_location;

/// How an address enters the history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    New,
    Replace,
}

#[derive(Clone, Copy)]
pub struct Nav {
    link: Memo<Link>,
    query: Memo<String>,
    /// Whether the visit began with `?dev=1`.
    pub has_test_tools: bool,
    allowance: StoredValue<Allowance>,
    /// The latest address that is waiting for the allowance.
    waiting: StoredValue<Option<(String, Entry)>>,
}

impl Nav {
    /// `link` is the screen that the router's query leads to.
    pub fn provide(link: Memo<Link>) {
        let query = use_location().search;
        provide_context(Nav {
            link,
            query,
            has_test_tools: link::has_test_tools(&query.read_untracked()),
            allowance: StoredValue::default(),
            waiting: StoredValue::new(None),
        });
        let nav = Nav::get();
        address::on_link(move |query| nav.visit_query(query, Entry::New));
    }

    pub fn get() -> Nav {
        expect_context()
    }

    /// The current screen, with nothing left open: a daily has its date, and a puzzle its board.
    pub fn link(self) -> Link {
        self.link.get()
    }

    /// The link for as long as the calling screen lasts. The address moves on a moment before it goes.
    pub fn link_of_screen(self) -> Memo<Link> {
        Memo::new(move |last: Option<&Link>| match (self.link(), last) {
            (link, Some(last)) if link.screen() != last.screen() => last.clone(),
            (link, _) => link,
        })
    }

    /// The whole query, with its `?`, for a screen whose address holds more than its link.
    pub fn query(self) -> String {
        self.link().tidied(&self.query.read())
    }

    /// The address of `query`, for an `href`.
    pub fn href(self, query: String) -> String {
        address::with_query(&self.with_flags(query))
    }

    /// Puts the address in its plain form.
    pub fn tidy(self) {
        let is_for_guest = link::asks_for_guest(&self.query.read_untracked());
        let query = link::with_guest(untrack(|| self.query()), is_for_guest);
        self.visit_query(query, Entry::Replace);
    }

    /// Moves to `link`, so that Back returns here.
    pub fn go(self, link: Link) {
        self.visit(link, Entry::New);
    }

    pub fn visit(self, link: Link, entry: Entry) {
        self.visit_query(link.query(), entry);
    }

    /// Shows `query`, with its `?`. When the history may not be written yet, only the latest
    /// request is kept, and it is carried out as soon as it may be.
    pub fn visit_query(self, query: String, entry: Entry) {
        if link::asks_for_guest(&query) && !guest::is_on() {
            return guest::enter(&query);
        }
        let request = (self.with_flags(query), entry);
        let earlier = self.waiting.write_value().replace(request);
        if earlier.is_none() {
            self.write();
        }
    }

    fn write(self) {
        let is_shown = |(query, _): &(String, Entry)| {
            query.trim_start_matches('?') == *self.query.read_untracked()
                && !address::has_fragment()
        };
        if self.waiting.read_value().as_ref().is_some_and(is_shown) {
            return self.waiting.set_value(None);
        }
        if let Err(wait) = self.allowance.write_value().take(clock::stopwatch()) {
            return clock::after(wait, move || self.write());
        }
        if let Some((query, entry)) = self.waiting.try_update_value(Option::take).flatten() {
            address::write(&query, entry == Entry::Replace);
        }
    }

    /// A guest's flag goes along too, so that a link opened in another tab is a guest's as well.
    fn with_flags(self, mut query: String) -> String {
        if self.has_test_tools && !link::has_test_tools(&query) {
            query += if query.is_empty() { "?dev=1" } else { "&dev=1" };
        }
        link::with_guest(query, guest::is_on())
    }
}
