use leptos::prelude::*;

use crate::i18n::t;
use crate::widgets::{Button, Icon};

/// Undo, Redo and Hint. They keep their places, whatever comes and goes between them.
#[component]
pub fn MoveRow(
    #[prop(into)] can_undo: Signal<bool>,
    #[prop(into)] can_redo: Signal<bool>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_redo: Callback<()>,
    #[prop(into)] on_hint: Callback<()>,
    children: Children,
) -> impl IntoView {
    let unless = |can: Signal<bool>| Signal::derive(move || !can.get());
    view! {
        <div class="move-row">
            <Button label=t!(common_undo) icon=Icon::UNDO class="icon-only" disabled=unless(can_undo) on_press=on_undo />
            <Button label=t!(common_redo) icon=Icon::REDO class="icon-only" disabled=unless(can_redo) on_press=on_redo />
            <div class="move-row-middle">{children()}</div>
            <Button label=t!(common_hint) icon=Icon::HINT on_press=on_hint />
        </div>
    }
}
