use leptos::html;
use leptos::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

/// Why a control refused, shown beside it and brought into view. Empty text shows nothing.
#[component]
pub fn Problem(#[prop(into)] text: Signal<String>) -> impl IntoView {
    // Each refusal is a new element, so that a screen reader announces a repeat too.
    let refusal = Memo::new(move |last: Option<&(u32, String)>| {
        (last.map_or(0, |last| last.0 + 1), text.get())
    });
    let alert = |(_, text): (u32, String)| {
        let element = NodeRef::<html::P>::new();
        element.on_load(|element| {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        });
        view! { <p role="alert" class="panel-problem" node_ref=element>{text}</p> }
    };
    let shown = move || Some(refusal.get()).filter(|(_, text)| !text.is_empty());
    view! { <For each=shown key=|refusal| refusal.0 children=alert /> }
}
