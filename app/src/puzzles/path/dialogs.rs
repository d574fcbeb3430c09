//! Water Path's popups: a failed submit, the two questions and a lost run.

use game_core::path::{Action, Run};
use leptos::prelude::*;

use super::game::{Game, high_score};
use super::play::PathPlay;
use super::way_on::WayOn;
use super::words;
use crate::art::country::FactCard;
use crate::common::ShareButton;
use crate::i18n::{format, t};
use crate::state::Saves;
use crate::widgets::{Actions, Button, Confirm, Figure, Popup, Tone};

#[component]
pub fn PathDialogs(play: PathPlay) -> impl IntoView {
    let failure = play.dialogs.failed_submit;
    let go_back = move || failure.set(None);
    view! {
        <Show when=move || failure.read().is_some()>
            <Popup title=t!(path_not_yet) tone=Tone::Error on_close=go_back>
                <p>{failure.get_untracked().map(words::submit_error)}</p>
                <Actions slot>
                    <Button label=t!(path_keep_going) class="primary" on_press=go_back />
                </Actions>
            </Popup>
        </Show>
        {match play.game {
            Game::Run(run) => Some(view! { <RunDialogs play run /> }),
            Game::Single(_) => None,
        }}
    }
}

#[component]
fn RunDialogs(play: PathPlay, run: RwSignal<Run>) -> impl IntoView {
    view! {
        <Confirm
            open=play.dialogs.buy_hint
            title=t!(path_buy_hint_title)
            text=t!(path_buy_hint_text)
            agree=t!(path_buy_hint_agree)
            on_agree=move || play.act(Action::Hint)
        />
        <Confirm
            open=play.dialogs.last_life
            title=t!(path_last_life_title)
            text=t!(path_last_life_text)
            agree=t!(path_last_life_agree)
            on_agree=move || play.act(Action::Reset)
        />
        <Show when=move || play.dialogs.game_over.get()>
            <GameOver play run=run.get_untracked() />
        </Show>
    }
}

#[component]
fn GameOver(play: PathPlay, run: Run) -> impl IntoView {
    let (score, level, is_strict) = (run.score(), run.level(), run.is_strict());
    let best = Saves::get().with(|store, _| high_score(store, is_strict));
    let country = run.attempt().board().level().country();
    let close = move || play.dialogs.game_over.set(false);
    view! {
        <Popup title=t!(path_game_over) tone=Tone::GameOver on_close=close>
            <ul class="numbers">
                <Figure label=t!(path_final_score) value=format::number(score as f64) />
                <Figure label=t!(path_level_reached) value=format::number(level.into()) />
                <Figure label=words::high_score_label(is_strict) value=format::number(best as f64) />
            </ul>
            <FactCard country />
            <Actions slot>
                <WayOn play />
                <ShareButton result=move || play.game.to_share(&play.attempt.read()) />
            </Actions>
        </Popup>
    }
}
