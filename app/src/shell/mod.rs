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
    if let Some(loading) = document().get_element_by_id("loading") {
        loading.remove();
    }
    if let Some(main) = page::main() {
        leptos::mount::mount_to(main, App).forget();
    }
}

#[component]
fn App() -> impl IntoView {
    Guard::provide();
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
