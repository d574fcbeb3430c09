use leptos::prelude::*;

use crate::state::Voice;

/// Shows and announces what [`Voice`] last said. A screen has one.
#[component]
pub fn StatusLine() -> impl IntoView {
    let voice = Voice::get();
    view! {
        <p
            role="status"
            class="status"
            class:refusal=move || voice.is_refusal()
            prop:textContent=move || voice.status()
        ></p>
    }
}
