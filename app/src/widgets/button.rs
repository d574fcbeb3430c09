use leptos::prelude::*;

use super::guard::Guard;
use super::icon::{Glyph, Icon};
use super::text::Text;

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<Icon>,
    /// `primary`, `quiet` or `icon-only`, or one of the screen's own.
    #[prop(optional)]
    class: &'static str,
    /// Dims the button. It keeps focus and still reports a press, so that the player can be told
    /// why nothing happens.
    #[prop(optional, into)]
    disabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// Each press spends something, so a double tap counts once.
    #[prop(optional)]
    costly: bool,
) -> impl IntoView {
    let guard = costly.then(Guard::get);
    let press = move |_| {
        guard.inspect(|guard| guard.settle());
        on_press.run(());
    };
    let state = |flag: Signal<bool>| move || flag.get().to_string();
    view! {
        <button
            type="button"
            class=["button ", class].concat()
            aria-disabled=disabled.map(state)
            aria-pressed=pressed.map(state)
            on:click=press
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <Text text=label />
        </button>
    }
}
