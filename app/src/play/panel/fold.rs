use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::{Glyph, Icon};

/// The panel's frame. Its children are never folded away.
#[component]
pub fn BoardPanel(
    /// What stays folded or open as the player left it.
    #[prop(optional, into)]
    settings: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let saves = Saves::get();
    let fold = |settings: ViewFn| {
        let is_open = saves.setting(|settings| settings.axes_open);
        let toggle = move |_| saves.change_settings(|settings| settings.axes_open ^= true);
        view! {
            <button type="button" class="button quiet panel-fold" aria-expanded=move || is_open.get().to_string() on:click=toggle>
                {t!(panel_settings)}
                <Glyph icon=Icon::NEXT />
            </button>
            <Show when=move || is_open.get()>
                <div class="panel-settings">{settings.run()}</div>
            </Show>
        }
    };
    view! {
        <section class="board-panel">
            <h2>{t!(panel_new_board)}</h2>
            {children()}
            {settings.map(fold)}
        </section>
    }
}
