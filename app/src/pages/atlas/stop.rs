//! One board of the Atlas, on the Gauges screen.

use std::sync::Arc;

use game_core::atlas::{Atlas, Stop};
use game_core::link::Link;
use leptos::prelude::*;

use super::island::IslandCard;
use crate::common::Page;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::play::{Given, Onward};
use crate::puzzles::atlas::{Source, Waiting, words};
use crate::puzzles::gauges::{GaugesScreen, Origin};

#[component]
pub fn AtlasStop(stop: Stop) -> impl IntoView {
    let source = Source::open();
    move || match source.atlas() {
        Some(atlas) => view! { <Played atlas stop /> }.into_any(),
        None => view! { <Page title=words::title(stop)><Waiting source /></Page> }.into_any(),
    }
}

#[component]
fn Played(atlas: Arc<Atlas>, stop: Stop) -> impl IntoView {
    let origin = Origin::Given(Given {
        board: atlas.board(stop).clone(),
        title: words::title(stop),
        caption: Some(words::caption(stop)),
        moral: words::moral(stop),
        query: Link::AtlasStop(stop).query(),
        onward: way_on(stop),
    });
    view! {
        <GaugesScreen origin>
            <IslandCard atlas island=stop.island()>
                <ScreenLink to=Link::Atlas class="all-islands">{t!(atlas_all_islands)}</ScreenLink>
            </IslandCard>
        </GaugesScreen>
        <p class="print-caption atlas-credit">{words::credit()}</p>
    }
}

fn way_on(stop: Stop) -> Onward {
    let label = match stop.next().map(Stop::island) {
        None => t!(gauges_daily),
        Some(island) if island == stop.island() => t!(basin_next_board),
        Some(island) => t!(atlas_next_island, island = words::island(island)),
    };
    let query = stop
        .next()
        .map_or(Link::DailyGauges(None), Link::AtlasStop)
        .query();
    Onward { query, label }
}
