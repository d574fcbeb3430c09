//! All the islands, and where the player stands among them.

use game_core::atlas::{Island, Stop};
use game_core::link::Link;
use leptos::prelude::*;

use crate::common::Page;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::puzzles::atlas::{IslandCard, words};
use crate::state::Saves;
use crate::widgets::{Icon, Text};
use game_core::puzzle::Kind;
use game_core::source::Source;

#[component]
pub fn AtlasOverview() -> impl IntoView {
    let saves = Saves::get();
    let suggested = Memo::new(move |_| saves.watch(|store, _| Stop::suggested(store)));
    view! {
        <Page title=t!(atlas_title) class="atlas">
            <Journey suggested />
            <ol class="islands">
                {Island::ALL.map(|island| view! { <li><IslandCard island suggested /></li> }).into_iter().collect_view()}
            </ol>
            <p class="aside">{t!(atlas_credit)}</p>
        </Page>
    }
}

/// What the Atlas is, how far the player has come, and the way on.
#[component]
fn Journey(suggested: Memo<Option<Stop>>) -> impl IntoView {
    let saves = Saves::get();
    let solved = Memo::new(move |_| {
        saves.watch(|store, _| Stop::all().filter_map(|stop| stop.stars(store)).count())
    });
    let standing = move || match (solved.get(), suggested.get()) {
        (0, _) => t!(atlas_intro),
        (solved, Some(_)) => t!(atlas_progress, solved, boards = Stop::all().count()),
        (_, None) => t!(atlas_complete),
    };
    let to = move || {
        (suggested.get()).map_or(Link::Today(Kind::Gauges), |stop| Source::Atlas(stop).into())
    };
    let label = move || match (solved.get(), suggested.get()) {
        (0, Some(stop)) => t!(atlas_start, island = words::island(stop.island())),
        (_, Some(stop)) => t!(atlas_continue, board = words::title(stop)),
        (_, None) => t!(gauges_daily),
    };
    view! {
        <div class="journey">
            <div>
                <p prop:textContent=standing></p>
                <p class="aside">{t!(atlas_truth)}</p>
            </div>
            <ScreenLink to=Signal::derive(to) icon=Icon::PLAY class="button primary">
                <Text text=label />
            </ScreenLink>
        </div>
    }
}
