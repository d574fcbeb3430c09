//! Where an address leads, and what the player is told if that is not where it asked to go.

use game_core::Date;
use game_core::basin::Board;
use game_core::link::Link;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::common::link_errors;
use crate::i18n::t;
use crate::platform::{clock, entropy};
use crate::puzzles::gauges;
use crate::puzzles::villages;
use crate::state::{Nav, Saves, Status};

#[derive(Clone, PartialEq)]
struct Arrival {
    link: Link,
    notice: Option<String>,
}

/// Provides [`Nav`], and keeps the address in its plain form.
pub fn follow_address() {
    let (query, saves, status) = (use_location().search, Saves::get(), Status::get());
    let arrival = Memo::new(move |_| arrive(&query.read(), saves));
    Nav::provide(Memo::new(move |_| arrival.read().link));
    let nav = Nav::get();
    Effect::new(move |previous: Option<Link>| {
        query.track();
        let Arrival { link, notice } = arrival.get();
        // Tidying the address leads here again, and must not take the notice away.
        if notice.is_some() || previous != Some(link) {
            status.link_notice.set(notice.unwrap_or_default());
        }
        nav.tidy();
        link
    });
}

fn arrive(query: &str, saves: Saves) -> Arrival {
    let instead = |link, notice| Arrival {
        link,
        notice: Some(notice),
    };
    match Link::parse(query).map(|link| settle(link, saves)) {
        Ok(Ok(link)) => Arrival { link, notice: None },
        Ok(Err(date)) => instead(Link::Calendar, t!(link_day_not_begun, date)),
        Err(error) => {
            let cause = link_errors::link(error);
            match error.is_about_code() {
                true => instead(fresh_board(), t!(link_fresh_board_instead, cause)),
                false => instead(Link::Menu, t!(link_menu_instead, cause)),
            }
        }
    }
}

/// Fills in what a link leaves open. The error is a date whose boards are not out yet.
fn settle(link: Link, saves: Saves) -> Result<Link, Date> {
    Ok(match link {
        Link::Run if saves.with(|store, _| store.run().is_none()) => Link::Menu,
        Link::BasinHome => {
            let last = untrack(|| saves.settings().last_board);
            last.map_or_else(fresh_board, Link::Basin)
        }
        Link::DailyBasin(date) => Link::DailyBasin(pin(date)?),
        Link::GaugesHome => gauges::home(saves),
        Link::DailyGauges(date) => Link::DailyGauges(pin(date)?),
        Link::DailyPath(date) => Link::DailyPath(pin(date)?),
        Link::VillagesHome => villages::home(saves),
        Link::DailyVillages(date) => Link::DailyVillages(pin(date)?),
        link => link,
    })
}

/// Puts today's date in the address, so that midnight does not change the board.
fn pin(date: Option<Date>) -> Result<Option<Date>, Date> {
    let now = clock::now();
    let date = date.unwrap_or(now.date());
    now.has_begun_somewhere(date)
        .then_some(Some(date))
        .ok_or(date)
}

/// A small, easy board. Finding one takes only a few milliseconds.
fn fresh_board() -> Link {
    let board = Board::first_visit(entropy::draw()).finish();
    board.config().map_or(Link::Menu, Link::Basin)
}
