//! The router, the contexts, and what surrounds every screen.

mod arrival;
mod notices;
mod screens;

use game_core::save::Theme;
use leptos::prelude::*;
use leptos_router::components::Router;

use crate::common::CopyDialog;
use crate::i18n::t;
use crate::platform::{focus, page};
use crate::state::{PanelLocks, Saves, Sharing, Voice};
use crate::widgets::{Guard, Shield};
use notices::Notices;
use screens::Screens;

#[component]
pub fn App() -> impl IntoView {
    Guard::provide();
    Voice::provide();
    Saves::provide();
    Sharing::provide();
    PanelLocks::provide();
    focus::watch();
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
    view! {
        <Notices />
        <Screens />
        <p class="footer">{t!(common_footer)}</p>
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
