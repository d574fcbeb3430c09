use leptos::prelude::*;

use crate::state::Status;

/// Shows and announces what [`Status`] last said. A screen has one.
#[component]
pub fn StatusLine() -> impl IntoView {
    let status = Status::get();
    view! {
        <p
            role="status"
            class="status"
            class:refusal=move || status.is_refusal()
            prop:textContent=move || status.text()
        ></p>
    }
}
