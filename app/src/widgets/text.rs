//! Text that changes.

use leptos::prelude::*;

use crate::i18n::t;

/// Text that follows a signal.
///
/// A page translator swaps text nodes for its own, after which `{move || text}` would update a
/// node that is no longer shown. This sets the text of an element instead.
#[component]
pub fn Text(#[prop(into)] text: TextProp) -> impl IntoView {
    view! { <span prop:textContent=move || text.get().to_string()></span> }
}

/// A view with words in it that is built anew whenever it changes, for the same reason as [`Text`].
#[component]
pub fn Afresh(#[prop(into)] view: ViewFn) -> impl IntoView {
    let builds = StoredValue::new(0_u32);
    let build = move || {
        builds.update_value(|count| *count += 1);
        [(builds.get_value(), view.run())]
    };
    view! { <For each=build key=|built| built.0 children=|built| built.1 /> }
}

/// A figure that shows `seen`, and is announced as `heard` whenever that changes.
#[component]
pub fn Announced(
    #[prop(into)] heard: Signal<String>,
    #[prop(optional)] class: &'static str,
    /// What is seen in place of the words.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let heard = Memo::new(move |_| heard.get());
    let has_picture = children.is_some();
    view! {
        <div class=class>
            {children.map(|seen| view! { <span aria-hidden="true">{seen()}</span> })}
            <span
                class:unseen=has_picture
                aria-live="polite"
                aria-atomic="true"
                prop:textContent=heard
            ></span>
        </div>
    }
}

/// The screen's heading, which also names the page.
#[component]
pub fn Heading(#[prop(into)] text: TextProp) -> impl IntoView {
    let text = Memo::new(move |_| text.get().to_string());
    Effect::new(move || document().set_title(&t!(common_page_title, screen = text.get())));
    view! { <h1 tabindex="-1" class=move || heading_class(&text.read()) prop:textContent=text></h1> }
}

/// A longer heading is set smaller.
pub fn heading_class(text: &str) -> &'static str {
    match text.chars().count() {
        ..=24 => "",
        25..=44 => "long",
        _ => "long longer",
    }
}
