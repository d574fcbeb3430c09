//! Checkboxes and radio buttons.

use leptos::prelude::*;

#[component]
pub fn Switch(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    let change = move |event| on_change.run(event_target_checked(&event));
    view! {
        <label class="choice">
            <input type="checkbox" prop:checked=checked on:change=change />
            <span>{label}</span>
        </label>
    }
}

#[derive(Clone)]
struct Group(String);

/// A named set of radio buttons, drawn as one track. Its children are [`Segment`]s.
#[component]
pub fn Segments(label: String, children: Children) -> impl IntoView {
    let group = Group(label.clone());
    view! {
        <div role="radiogroup" class="segments" aria-label=label>
            <leptos::context::Provider value=group>{children()}</leptos::context::Provider>
        </div>
    }
}

#[component]
pub fn Segment(
    label: String,
    #[prop(into)] checked: Signal<bool>,
    #[prop(into)] on_choose: Callback<()>,
    /// `icon-only` leaves the label to screen readers.
    #[prop(optional)]
    class: &'static str,
    /// A picture before the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let Group(name) = expect_context();
    view! {
        <label class="segment">
            <input type="radio" name=name prop:checked=checked on:change=move |_| on_choose.run(()) />
            <span class=class>{children.map(|picture| picture())} <span>{label}</span></span>
        </label>
    }
}
