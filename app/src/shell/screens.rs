//! The view of each link.

use game_core::link::Link;
use leptos::prelude::*;

use super::arrival::Refusal;
use super::later;
use crate::common::link_errors;
use crate::pages::{AtlasOverview, Levels, MainMenu, PastDays, Settings, Stats};
use crate::platform::focus;
use crate::play::{GameScreen, Refused};
use crate::state::{Nav, Status};
use crate::studio::{PackScreen, SetEditor, SetOverview, SetShelf, WorkshopScreen};
use crate::widgets::Guard;
use game_core::puzzle::Kind;

#[component]
pub fn Screens() -> impl IntoView {
    let (nav, status, guard) = (Nav::get(), Status::get(), Guard::get());
    let refusal = expect_context::<Refusal>().0;
    let screen = Memo::new(move |_| (nav.link().screen(), refusal.get()));
    let is_first = StoredValue::new(true);
    let enter = move |(link, refusal)| {
        status.clear();
        // On arrival focus is left to the browser, so that a screen reader starts at the top.
        if !std::mem::take(&mut *is_first.write_value()) {
            guard.settle();
            focus::hand_over();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        untrack(|| match refusal {
            Some(error) => view! { <Refused error /> }.into_any(),
            None => view_of(link),
        })
    };
    // A keyed list of one builds each screen afresh, so that no element passes to the next.
    view! { <For each=move || [screen.get()] key=|(link, refusal)| (link.query(), refusal.map(link_errors::made)) children=enter /> }
}

fn view_of(link: Link) -> AnyView {
    match link {
        Link::Menu => view! { <MainMenu /> }.into_any(),
        Link::Basin(_) => view! { <GameScreen kind=Kind::Basin /> }.into_any(),
        Link::Play(source) => view! { <GameScreen kind=source.kind() /> }.into_any(),
        Link::Home(kind) | Link::Today(kind) | Link::Fresh(kind, _) => {
            view! { <GameScreen kind /> }.into_any()
        }
        Link::Practise(_) => view! { <GameScreen kind=Kind::Gauges /> }.into_any(),
        link => later::page(link),
    }
}

/// The screens that are downloaded later. Only `parts::pages` may call this.
pub fn page_of(link: Link) -> AnyView {
    match link {
        Link::Levels => view! { <Levels page=1 /> }.into_any(),
        Link::LevelPage(page) => view! { <Levels page /> }.into_any(),
        Link::Stats => view! { <Stats /> }.into_any(),
        Link::Settings => view! { <Settings /> }.into_any(),
        Link::Calendar | Link::Month(_) | Link::CalendarDay(_) => view! { <PastDays /> }.into_any(),
        Link::Atlas => view! { <AtlasOverview /> }.into_any(),
        Link::Workshop => view! { <WorkshopScreen /> }.into_any(),
        Link::Sets => view! { <SetShelf /> }.into_any(),
        Link::SetEditor(id) => view! { <SetEditor id /> }.into_any(),
        Link::Set(set) => view! { <SetOverview set /> }.into_any(),
        Link::Pack => view! { <PackScreen /> }.into_any(),
        Link::Menu
        | Link::Basin(_)
        | Link::Play(_)
        | Link::Home(_)
        | Link::Today(_)
        | Link::Practise(_)
        | Link::Fresh(..) => view_of(link),
    }
}
