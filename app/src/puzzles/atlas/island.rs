//! An island's card: its picture, its name and the ways to its boards.

use game_core::atlas::{Island, Stop};
use game_core::gauges::Tactic;
use game_core::link::Link;
use game_core::source::Source;
use leptos::prelude::*;

use super::chart::Chart;
use crate::common::ScreenLink;
use crate::i18n::{phrases, t};
use crate::play::Screen;
use crate::puzzles::atlas::words;
use crate::state::{Nav, Saves};

#[component]
pub fn IslandCard(
    island: Island,
    #[prop(optional, into)] suggested: Signal<Option<Stop>>,
    /// What follows the boards.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (saves, screen) = (Saves::get(), use_context::<Screen>());
    let stars = Memo::new(move |_| {
        // Beside a board, the card follows its win.
        screen.inspect(|screen| screen.track());
        saves.watch(|store, _| island.stops().map(|stop| (stop, stop.stars(store))))
    });
    let chart = move || {
        let solved = stars.get().into_iter().filter(|(_, stars)| stars.is_some());
        let solved = Vec::from_iter(solved.map(|(stop, _)| stop));
        view! { <Chart island solved /> }
    };
    let link = move |index: usize| {
        let stop = island.stops()[index];
        let stars = Signal::derive(move || stars.get()[index].1);
        view! { <StopLink stop stars suggested /> }
    };
    let tactic = (Tactic::ALL.into_iter()).find(|&tactic| Island::teaching(tactic) == island);
    let practice = tactic.map(|tactic| {
        let name = t!(learn_practise_one, technique = words::idea(island));
        view! {
            <ScreenLink to=Link::Practise(tactic) class="all-islands" attr:aria-label=name>
                {t!(learn_practise)}
            </ScreenLink>
        }
    });
    view! {
        <div class="card island">
            <div class="island-name">
                <h2>{words::island(island)}</h2>
                <p class="aside">{words::idea(island)}</p>
            </div>
            {chart}
            <div class="island-ways">
                <div class="stops">{(0..Stop::PER_ISLAND).map(link).collect_view()}</div>
                {practice}
                {children.map(|children| children())}
            </div>
        </div>
    }
}

/// The island beside one of its boards.
#[component]
pub fn IslandPanel(stop: Stop) -> impl IntoView {
    view! {
        <IslandCard island=stop.island()>
            <ScreenLink to=Link::Atlas class="all-islands">{t!(atlas_all_islands)}</ScreenLink>
        </IslandCard>
    }
}

#[component]
fn StopLink(
    stop: Stop,
    stars: Signal<Option<u8>>,
    suggested: Signal<Option<Stop>>,
) -> impl IntoView {
    let (nav, to) = (Nav::get(), Link::from(Source::Atlas(stop)));
    let is_suggested = move || suggested.get() == Some(stop);
    let name = move || {
        let (island, place) = (words::island(stop.island()), stop.place());
        match stars.get() {
            Some(stars) => t!(atlas_board_solved, island, place, stars),
            None if is_suggested() => t!(atlas_board_suggested, island, place),
            None => t!(atlas_board_unsolved, island, place),
        }
    };
    let seen = move || stars.get().map(phrases::stars_seen).unwrap_or_default();
    view! {
        <ScreenLink
            to
            class="button"
            attr:aria-label=name
            attr:aria-current=move || (nav.link() == Source::Atlas(stop).into()).then_some("page")
            attr:data-suggested=is_suggested
        >
            {stop.place().to_string()}
            <span class="stars" aria-hidden="true" prop:textContent=seen></span>
        </ScreenLink>
    }
}
