use leptos::prelude::*;

use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::{Glyph, Icon};

/// The panel's frame, which stays folded or open as the player left it.
///
/// Its children are always in view on a desktop, and fold away with the rest on a phone.
#[component]
pub fn BoardPanel(
    /// What folds away on any screen.
    #[prop(optional, into)]
    settings: Option<ViewFn>,
    children: Children,
) -> impl IntoView {
    let saves = Saves::get();
    let is_open = saves.setting(|settings| settings.axes_open);
    let toggle = move |_| saves.change_settings(|settings| settings.axes_open ^= true);
    let has_settings = settings.is_some();
    view! {
        <section class="board-panel" class:open=is_open class:simple=!has_settings>
            <div class="panel-head">
                <h2>{t!(panel_new_board)}</h2>
                <button type="button" class="button quiet" aria-expanded=move || is_open.get().to_string() on:click=toggle>
                    {if has_settings { t!(panel_settings) } else { t!(panel_new_board) }}
                    <Glyph icon=Icon::NEXT />
                </button>
            </div>
            <div class="panel-quick">{children()}</div>
            <Show when=move || has_settings && is_open.get()>
                <div class="panel-settings">{settings.as_ref().map(ViewFn::run)}</div>
            </Show>
        </section>
    }
}
