use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Status;
use crate::widgets::{Button, Guard, Icon};

/// Trouble with a link or the saves. It floats, so that it never moves the board.
#[component]
pub fn Notices() -> impl IntoView {
    let status = Status::get();
    view! {
        <div role="alert" class="notices">
            <Notice text=status.link_notice />
            <Notice text=status.notice />
        </div>
    }
}

#[component]
fn Notice(text: RwSignal<String>) -> impl IntoView {
    let guard = Guard::get();
    let dismiss = move || {
        text.set(String::new());
        guard.settle();
    };
    view! {
        <Show when=move || !text.read().is_empty()>
            <div class="notice">
                <p prop:textContent=text></p>
                <Button label=t!(common_dismiss) icon=Icon::CLOSE class="icon-only" on_press=dismiss />
            </div>
        </Show>
    }
}
