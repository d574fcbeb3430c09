//! What the two games' cards are made of.

use game_core::link::Link;
use leptos::prelude::*;

use crate::i18n::t;
use crate::pages::tile::{Emblem, Picture, Tile};

#[component]
pub fn GameCard(
    name: String,
    pitch: String,
    /// One line above the buttons: where the player stands, or where to start.
    #[prop(into)]
    note: Signal<String>,
    cover: AnyView,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="card game" aria-label=name.clone()>
            <header>
                <div class="cover" aria-hidden="true">{cover}</div>
                <div>
                    <h2>{name.clone()}</h2>
                    <p class="aside">{pitch}</p>
                </div>
            </header>
            <p data-live class="game-note" prop:textContent=note></p>
            {children()}
        </section>
    }
}

/// A further puzzle on a game's card, as an item of a `<ul class="tiles ways">`.
#[component]
pub fn Way(
    /// Chooses the emblem.
    kind: &'static str,
    to: Link,
    name: String,
    pitch: String,
    /// Whether this is the player's next step.
    #[prop(optional, into)]
    suggested: Signal<bool>,
) -> impl IntoView {
    let badge = move || suggested.get().then(|| t!(menu_suggested));
    view! {
        <Tile key=format!("way-{kind}") to title=name>
            <Picture slot>
                <Emblem kind />
            </Picture>
            <p data-live class="way-badge" prop:textContent=move || badge().unwrap_or_default()></p>
            <p>{pitch}</p>
        </Tile>
    }
}
