//! What the puzzles on a relief map all keep behind **More**.

use leptos::prelude::*;

use crate::art::relief::MapSwitches;
use crate::state::Saves;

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
