use leptos::prelude::*;

use crate::i18n::t;
use crate::widgets::Switch;

/// The switches for height numbers and downhill arrows.
#[component]
pub fn MapSwitches(
    #[prop(into)] heights: Signal<bool>,
    #[prop(into)] arrows: Signal<bool>,
    #[prop(into)] on_heights: Callback<bool>,
    #[prop(into)] on_arrows: Callback<bool>,
) -> impl IntoView {
    view! {
        <div class="map-switches">
            <Switch label=t!(map_heights) checked=heights on_change=on_heights />
            <Switch label=t!(map_arrows) checked=arrows on_change=on_arrows />
        </div>
    }
}
