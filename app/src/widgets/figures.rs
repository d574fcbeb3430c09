//! Numbers, made to be taken in at a glance.

use leptos::prelude::*;

use super::text::Text;
use crate::i18n::{phrases, t};

/// A large number with its label, as an item of a `<ul class="numbers">`.
#[component]
pub fn Figure(label: String, #[prop(into)] value: TextProp) -> impl IntoView {
    view! {
        <li>
            <small>{label}</small>
            " "
            <b prop:textContent=move || value.get().to_string()></b>
        </li>
    }
}

/// A bar that is `percent` full, as decoration beside its number.
#[component]
pub fn Bar(#[prop(into)] percent: Signal<u32>) -> impl IntoView {
    view! {
        <span class="bar" aria-hidden="true">
            <span style:width=move || format!("{}%", percent.get().min(100))></span>
        </span>
    }
}

/// So many stars out of three.
#[component]
pub fn Stars(#[prop(into)] count: Signal<u8>) -> impl IntoView {
    view! {
        <span class="stars">
            <span aria-hidden="true">
                <Text text=move || phrases::stars_seen(count.get()) />
            </span>
            <span class="unseen" prop:textContent=move || t!(common_stars, stars = count.get())></span>
        </span>
    }
}
