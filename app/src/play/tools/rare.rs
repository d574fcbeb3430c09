//! What the puzzles on a relief map all keep behind **More**.

use leptos::prelude::*;

use crate::art::relief::MapSwitches;
use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::Confirm;

/// The map's switches, which are remembered.
#[component]
pub fn MapSettings() -> impl IntoView {
    let saves = Saves::get();
    view! {
        <MapSwitches
            heights=saves.setting(|settings| settings.show_heights)
            arrows=saves.setting(|settings| settings.show_downhill)
            on_heights=move |on| saves.change_settings(|settings| settings.show_heights = on)
            on_arrows=move |on| saves.change_settings(|settings| settings.show_downhill = on)
        />
    }
}

/// Asks before the springs are shown.
#[component]
pub fn ConfirmGiveUp(
    open: RwSignal<bool>,
    /// Whether the board has been solved before, so that no star is at stake.
    #[prop(into)]
    is_replay: Signal<bool>,
    #[prop(into)] on_agree: Callback<()>,
) -> impl IntoView {
    let text = Signal::derive(move || match is_replay.get() {
        true => t!(tools_give_up_text_replay),
        false => t!(tools_give_up_text),
    });
    view! { <Confirm open title=t!(tools_give_up_title) text agree=t!(tools_give_up_agree) on_agree /> }
}
