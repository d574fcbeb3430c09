//! **How to Play**: three pictures, the legend, the full rules, and the ways to learn by playing.

use art::{Drawn, Style};
use game_core::{guide, with_puzzle};
use leptos::prelude::*;

use super::{Screen, Sheet, tiny};
use crate::common::{QueryLink, ScreenLink};
use crate::i18n::t;
use crate::widgets::{Popup, Tone};

#[component]
pub fn HowToPlay(screen: Screen) -> impl IntoView {
    let kind = screen.kind;
    let figures = move || {
        let scenes =
            with_puzzle!(kind, P => guide::examples::<P>().map(|game| game.scene(P::VIEW)));
        let figure = |(scene, number): (&art::Scene, u8)| {
            let picture = format!("{}-{number}", kind.name());
            view! {
                <li>
                    <p>{t!(guide_sentence, picture)}</p>
                    <div role="img" aria-label=t!(guide_picture, picture) translate="no" inner_html=scene.still(Style::Screen)></div>
                </li>
            }
        };
        scenes.iter().zip(1..).map(figure).collect_view()
    };
    let lessons = move || screen.saves.with(|store, _| store.learning(kind));
    let close = move || screen.frame.close(Sheet::HowToPlay);
    view! {
        <Popup title=t!(guide_how_to_play) tone=Tone::Reference on_close=close>
            <ol class="examples">{figures()}</ol>
            <div class="toolbar">
                <QueryLink query=tiny::query(screen) class="button" attr:hidden=screen.is_tiny()>{t!(guide_try_tiny)}</QueryLink>
                <ScreenLink to=lessons() class="button">{t!(guide_lessons)}</ScreenLink>
            </div>
            <div class="prose">
                <h3>{t!(guide_legend)}</h3>
                {screen.shown().legend()}
                <h3>{t!(guide_rules)}</h3>
                {screen.shown().rules()}
            </div>
        </Popup>
    }
}
