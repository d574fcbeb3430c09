//! A list of things that the player made or gathered: drafts, sets, and the boards of a set.

use game_core::Date;
use leptos::prelude::*;

use crate::i18n::{format, t};
use crate::widgets::{Glyph, Guard, Icon, Text};

/// One item of a `<ul class="shelf">`.
#[component]
pub fn ShelfRow(
    name: String,
    /// What it is, such as "Basin, 7 × 7".
    facts: String,
    /// A thumbnail's SVG, which may come late. While it is empty its place is kept.
    #[prop(into)]
    picture: Signal<String>,
    /// Whether it can be played, once that is known.
    #[prop(into)]
    is_ready: Signal<Option<bool>>,
    #[prop(optional_no_strip)] changed: Option<Date>,
    #[prop(optional)] is_current: bool,
    #[prop(optional, into)] is_deleted: Signal<bool>,
    #[prop(into)] on_open: Callback<()>,
    /// The buttons at its end.
    children: Children,
) -> impl IntoView {
    let date = changed.map(|day| format::date(day, &[("dateStyle", "medium")]) + " · ");
    let state = move || match (is_deleted.get(), is_ready.get()) {
        (true, _) => t!(shelf_deleted),
        (_, Some(true)) => t!(shelf_ready),
        (_, Some(false)) => t!(shelf_not_ready),
        (_, None) => t!(shelf_checking),
    };
    view! {
        <li>
            <button
                type="button"
                class="button"
                aria-current=is_current.then_some("true")
                disabled=is_deleted
                on:click=move |_| on_open.run(())
            >
                <span class="shelf-picture" aria-hidden="true" translate="no" inner_html=picture></span>
                <span>
                    <bdi>{name}</bdi>
                    " "
                    <small>{facts}</small>
                    " "
                    <small>{date} <Text text=state /></small>
                </span>
            </button>
            {children()}
        </li>
    }
}

/// Deletes what is called `name` without asking, and then brings it back. It keeps its focus.
#[component]
pub fn DeleteButton(
    name: String,
    is_deleted: RwSignal<bool>,
    /// Is told whether the item is now to be deleted.
    #[prop(into)]
    on_change: Callback<bool>,
) -> impl IntoView {
    let label = move || match is_deleted.get() {
        true => t!(shelf_restore, name),
        false => t!(shelf_delete, name),
    };
    let guard = Guard::get();
    let toggle = move |_| {
        guard.settle();
        is_deleted.update(|is| *is = !*is);
        on_change.run(is_deleted.get_untracked());
    };
    let icon = move || {
        if is_deleted.get() {
            Icon::UNDO
        } else {
            Icon::CLOSE
        }
    };
    view! {
        <button type="button" class="button icon-only" on:click=toggle>
            {move || view! { <Glyph icon=icon() /> }}
            <Text text=label />
        </button>
    }
}
