//! The router, the contexts, and what surrounds every screen.

mod arrival;
mod guest;
mod later;
mod notices;
mod screens;

use game_core::save::Theme;
use leptos::prelude::*;
use leptos_router::components::Router;

use crate::common::CopyDialog;
use crate::i18n::t;
use crate::platform::page;
use crate::state::{Locale, PanelLocks, Saves, Sharing, Status};
use crate::widgets::{Guard, Shield};
use guest::GuestBanner;
use notices::Notices;
use screens::Screens;
pub use screens::page_of;

pub fn mount() {
    let loading = document().get_element_by_id("loading");
    let was_pressed = loading
        .as_ref()
        .is_some_and(|it| it.has_attribute("data-pressed"));
    loading.inspect(|loading| loading.remove());
    if let Some(main) = page::main() {
        leptos::mount::mount_to(main, move || view! { <App was_pressed /> }).forget();
    }
}

#[component]
fn App(was_pressed: bool) -> impl IntoView {
    Guard::provide();
    // Whoever was tapping the preview, to no effect, expects none from the next tap either.
    if was_pressed {
        Guard::get().settle();
    }
    Status::provide();
    Saves::provide();
    Sharing::provide();
    PanelLocks::provide();
    Locale::provide();
    follow_theme();
    view! {
        <Router>
            <Shell />
        </Router>
    }
}

#[component]
fn Shell() -> impl IntoView {
    arrival::follow_address();
    let locale = Locale::get();
    // Words are looked up as a view is built, so a new language builds the screen again.
    view! {
        <Notices />
        <For each=move || [locale.language()] key=|language| *language let:_>
            {crate::platform::guest::is_on().then(GuestBanner)}
            <Screens />
            <p class="footer">{t!(common_footer)}</p>
        </For>
        <CopyDialog />
        <Shield />
    }
}

fn follow_theme() {
    let theme = Saves::get().setting(|settings| settings.theme);
    Effect::new(move || {
        let name = match theme.get() {
            Theme::System => "system",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        page::set("data-theme", name);
    });
}
