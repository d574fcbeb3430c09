use leptos::prelude::*;

use super::link::MenuLink;
use crate::widgets::Heading;

/// A page with a title and the way back to the menu.
#[component]
pub fn Page(
    title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=["page ", class].concat()>
            <header class="page-header">
                <MenuLink />
                <Heading text=title />
            </header>
            {children()}
        </div>
    }
}

/// A card with a heading.
#[component]
pub fn Section(title: String, children: Children) -> impl IntoView {
    view! {
        <section class="card page-section" aria-label=title.clone()>
            <h2>{title.clone()}</h2>
            {children()}
        </section>
    }
}
