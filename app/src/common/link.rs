use game_core::link::Link;
use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Nav;
use crate::widgets::{Glyph, Icon};

/// A real link to a screen, which can also be opened in a new tab.
#[component]
pub fn ScreenLink(
    #[prop(into)] to: Signal<Link>,
    #[prop(optional)] icon: Option<Icon>,
    /// `button` makes it look like one.
    #[prop(optional)]
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let query = Signal::derive(move || to.get().query());
    view! { <QueryLink query icon class>{children()}</QueryLink> }
}

/// A [`ScreenLink`] to an address that holds more than a [`Link`] does, such as a pack.
#[component]
pub fn QueryLink(
    /// With its `?`.
    #[prop(into)]
    query: Signal<String>,
    #[prop(optional_no_strip)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let nav = Nav::get();
    view! {
        <a href=move || nav.href(query.get()) class=class>
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{children()}</span>
        </a>
    }
}

#[component]
pub fn MenuLink() -> impl IntoView {
    view! {
        <ScreenLink to=Link::Menu icon=Icon::HOME class="button icon-only">
            {t!(common_main_menu)}
        </ScreenLink>
    }
}
