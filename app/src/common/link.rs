use game_core::link::Link;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::i18n::t;
use crate::state::{Entry, Nav};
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

/// A [`ScreenLink`] to an address that holds more than a [`Link`] does, such as a handmade board.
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
    // The router would follow the link by itself, but without `Nav`'s guard.
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key()) {
            click.prevent_default();
            nav.visit_query(query.get(), Entry::New);
        }
    };
    view! {
        <a href=move || nav.href(query.get()) class=class on:click=follow>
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
