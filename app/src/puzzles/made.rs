//! A handmade board, played on the screen of its puzzle.

use std::sync::Arc;

use game_core::link::{self, Link};
use game_core::made::{Board, Made, ReadError};
use leptos::prelude::*;

use super::basin::{self, BasinScreen};
use super::gauges::{self, GaugesScreen};
use super::villages::BoardScreen;
use crate::common::{Page, ScreenLink, link_errors};
use crate::i18n::t;
use crate::platform::jobs::Runner;
use crate::play::{Given, Onward};
use crate::state::Nav;

/// The query at which its maker tries a board, with a way back to the Workshop.
pub fn trial_query(made: &Made) -> String {
    made.query() + "&from=workshop"
}

#[component]
pub fn MadeScreen() -> impl IntoView {
    let nav = Nav::get();
    // The address moves on a moment before this screen goes.
    let query = Memo::new(move |last: Option<&String>| match (nav.link(), last) {
        (Link::Made, _) | (_, None) => nav.query(),
        (_, Some(last)) => last.clone(),
    });
    view! {
        <For each=move || [query.get()] key=String::clone let:query>
            <Opening query />
        </For>
    }
}

/// A link holds no springs, so its board has to be solved before it can be played.
#[component]
fn Opening(query: String) -> impl IntoView {
    let is_trial = link::value(&query, "from").is_some_and(|from| from == "workshop");
    let read = RwSignal::new(None);
    Runner::new().run(Made::read(&query), move |made| read.set(Some(made)));
    move || match read.get() {
        Some(Ok(made)) => view! { <Played made is_trial /> }.into_any(),
        Some(Err(error)) => view! { <Refused error /> }.into_any(),
        None => view! { <p class="loading">{t!(frame_making)}</p> }.into_any(),
    }
}

#[component]
fn Played(made: Made, is_trial: bool) -> impl IntoView {
    let label = match is_trial {
        true => t!(made_back_to_workshop),
        false => t!(made_open_in_workshop),
    };
    let onward = Onward {
        query: made.workshop_query(),
        label,
    };
    // The Workshop shows the springs, so a player is offered it only after the win.
    let way_back = is_trial.then(|| onward.clone());
    let panel = move || {
        way_back
            .clone()
            .map(|back| view! { <div class="toolbar">{back.view()}</div> })
    };
    match made.board.clone() {
        Board::Basin(board) => {
            let given = given(&made, board, t!(basin_title), onward);
            view! { <BasinScreen origin=basin::Origin::Given(StoredValue::new(given))>{panel()}</BasinScreen> }.into_any()
        }
        Board::Gauges(board) => {
            let given = given(&made, board, t!(gauges_title), onward);
            view! { <GaugesScreen origin=gauges::Origin::Given(given)>{panel()}</GaugesScreen> }
                .into_any()
        }
        Board::Villages(board) => {
            let Given {
                board,
                title,
                query,
                onward,
                ..
            } = given(&made, board, t!(common_villages), onward);
            view! { <BoardScreen board=Some(board) title query onward=move || onward.clone().view() panel /> }.into_any()
        }
    }
}

fn given<B>(made: &Made, board: Arc<B>, puzzle: String, onward: Onward) -> Given<B> {
    Given {
        board,
        title: match made.title.as_str() {
            "" => t!(made_untitled, puzzle),
            title => t!(made_titled, puzzle, title),
        },
        caption: None,
        moral: None,
        query: made.query(),
        onward,
    }
}

#[component]
fn Refused(error: ReadError) -> impl IntoView {
    view! {
        <Page title=t!(made_refused_title) class="settings">
            <div class="card page-section">
                <p role="alert">{link_errors::made(error)}</p>
                <p class="aside">{t!(made_refused_advice)}</p>
                <ScreenLink to=Link::Workshop class="button">{t!(workshop_name)}</ScreenLink>
            </div>
        </Page>
    }
}
