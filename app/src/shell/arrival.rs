//! Where an address leads, and what the player is told if that is not where it asked to go.

use game_core::link::{Link, LinkError};
use game_core::made::ReadError;
use game_core::puzzle::{Grade, Kind};
use leptos::prelude::*;
use leptos_router::hooks::use_location;

use crate::common::link_errors;
use crate::i18n::t;
use crate::state::{Nav, Saves, Status};

/// Why the handmade board in the address cannot be read.
#[derive(Clone, Copy)]
pub struct Refusal(pub Memo<Option<ReadError>>);

#[derive(Clone, PartialEq)]
struct Arrival {
    link: Link,
    notice: Option<String>,
    refusal: Option<ReadError>,
}

/// Provides [`Nav`], and keeps the address in its plain form.
pub fn follow_address() {
    let (query, saves, status) = (use_location().search, Saves::get(), Status::get());
    let arrival = Memo::new(move |_| arrive(&query.read(), saves));
    Nav::provide(Memo::new(move |_| arrival.read().link.clone()));
    provide_context(Refusal(Memo::new(move |_| arrival.read().refusal)));
    let nav = Nav::get();
    Effect::new(move |previous: Option<Link>| {
        query.track();
        let Arrival {
            link,
            notice,
            refusal,
        } = arrival.get();
        // Tidying the address, or finding a fresh board, must not take the notice away.
        let has_moved_on = previous.is_none_or(|last| {
            last != link && !matches!(last, Link::Fresh(..) | Link::Practise(_))
        });
        if notice.is_some() || has_moved_on {
            status.link_notice.set(notice.unwrap_or_default());
        }
        if refusal.is_none() {
            nav.tidy();
        }
        link
    });
}

fn arrive(query: &str, saves: Saves) -> Arrival {
    let settle = |link: Link| saves.with(|store, now| link.settled(store, now));
    let (link, notice, refusal) = match Link::parse(query).map(settle) {
        Ok(Ok(link)) => (link, None, None),
        Ok(Err(date)) => (Link::Calendar, Some(t!(link_day_not_begun, date)), None),
        Err(LinkError::Made(error)) => (Link::Menu, None, Some(error)),
        Err(error) => {
            let cause = link_errors::link(error);
            let (link, notice) = match error.is_about_code() {
                true => (
                    Link::Fresh(Kind::Basin, Grade::Easy),
                    t!(link_fresh_board_instead, cause),
                ),
                false => (Link::Menu, t!(link_menu_instead, cause)),
            };
            (link, Some(notice), None)
        }
    };
    Arrival {
        link,
        notice,
        refusal,
    }
}
