//! The view of each link.

use game_core::link::Link;
use leptos::prelude::*;

use crate::pages::{AtlasOverview, AtlasStop, Levels, MainMenu, PastDays, Settings, Stats};
use crate::platform::focus;
use crate::puzzles::basin::{BasinScreen, Origin};
use crate::puzzles::gauges::{self, GaugesScreen};
use crate::puzzles::made::MadeScreen;
use crate::puzzles::path::{DailyPathScreen, PracticeScreen, RunScreen};
use crate::puzzles::villages::{DailyVillages, Villages, VillagesLesson};
use crate::state::{Nav, Status};
use crate::studio::{PackScreen, WorkshopScreen};
use crate::widgets::Guard;

#[component]
pub fn Screens() -> impl IntoView {
    let (nav, status, guard) = (Nav::get(), Status::get(), Guard::get());
    let screen = Memo::new(move |_| screen_of(nav.link()));
    let is_first = StoredValue::new(true);
    let enter = move |link| {
        status.clear();
        // On arrival focus is left to the browser, so that a screen reader starts at the top.
        if !std::mem::take(&mut *is_first.write_value()) {
            guard.settle();
            focus::hand_over();
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        untrack(|| view_of(link))
    };
    // A keyed list of one builds each screen afresh, so that no element passes to the next.
    view! { <For each=move || [screen.get()] key=Link::query children=enter /> }
}

/// One screen serves all codes of a puzzle, so that its controls keep focus from board to board.
fn screen_of(link: Link) -> Link {
    match link {
        Link::Basin(_) => Link::BasinHome,
        Link::Month(_) | Link::CalendarDay(_) => Link::Calendar,
        Link::Villages(_) => Link::VillagesHome,
        Link::Gauges(_) => Link::GaugesHome,
        link => link,
    }
}

fn view_of(link: Link) -> AnyView {
    match link {
        Link::Menu => view! { <MainMenu /> }.into_any(),
        Link::Levels => view! { <Levels page=1 /> }.into_any(),
        Link::LevelPage(page) => view! { <Levels page /> }.into_any(),
        Link::Stats => view! { <Stats /> }.into_any(),
        Link::Settings => view! { <Settings /> }.into_any(),
        Link::Calendar | Link::Month(_) | Link::CalendarDay(_) => view! { <PastDays /> }.into_any(),

        Link::Run => view! { <RunScreen /> }.into_any(),
        Link::Practice(level) => view! { <PracticeScreen level /> }.into_any(),
        Link::DailyPath(date) => view! { <DailyPathScreen date /> }.into_any(),

        Link::Basin(_) | Link::BasinHome => {
            view! { <BasinScreen origin=Origin::Address /> }.into_any()
        }
        Link::DailyBasin(date) => view! { <BasinScreen origin=Origin::daily(date) /> }.into_any(),
        Link::Lesson(lesson) => view! { <BasinScreen origin=Origin::Lesson(lesson) /> }.into_any(),

        Link::Gauges(_) | Link::GaugesHome => {
            view! { <GaugesScreen origin=gauges::Origin::Address /> }.into_any()
        }
        Link::Atlas => view! { <AtlasOverview /> }.into_any(),
        Link::AtlasStop(stop) => view! { <AtlasStop stop /> }.into_any(),
        Link::DailyGauges(date) => {
            view! { <GaugesScreen origin=gauges::Origin::daily(date) /> }.into_any()
        }

        Link::Villages(_) | Link::VillagesHome => view! { <Villages /> }.into_any(),
        Link::DailyVillages(date) => view! { <DailyVillages date /> }.into_any(),
        Link::VillagesLesson(lesson) => view! { <VillagesLesson lesson /> }.into_any(),

        Link::Made => view! { <MadeScreen /> }.into_any(),
        Link::Workshop => view! { <WorkshopScreen /> }.into_any(),
        Link::Pack => view! { <PackScreen /> }.into_any(),
    }
}
