//! Water Path's popups: a failed submit, the two questions and a lost run.

use game_core::path::{Action, Attempt, Run};
use leptos::prelude::*;

use super::dashboard::{NextLevel, high_score};
use super::help::Logic;
use super::moves::Dialog;
use super::words;
use crate::art::country::FactCard;
use crate::i18n::{format, t};
use crate::play::{ShareResult, Table};
use crate::widgets::{Actions, Button, Figure, Popup, Question, Tone};

#[component]
pub fn PathDialogs(table: Table<Attempt>) -> impl IntoView {
    let open = Memo::new(move |_| table.hand());
    let close = move || table.set_hand(None);
    let ask = move |[title, text, agree]: [String; 3], action| {
        view! { <Question title text agree on_close=close on_agree=move || _ = table.act(action) /> }.into_any()
    };
    let popup = move |dialog| match dialog {
        Dialog::FailedSubmit(error) => view! {
            <Popup title=t!(path_not_yet) tone=Tone::Error on_close=close>
                <p>{words::submit_error(error)}</p>
                <Actions slot>
                    <Button label=t!(path_keep_going) class="primary" on_press=close />
                </Actions>
            </Popup>
        }
        .into_any(),
        Dialog::Logic => view! {
            <Popup title=t!(path_logic) tone=Tone::Reference on_close=close>
                <div class="prose"><Logic /></div>
            </Popup>
        }
        .into_any(),
        Dialog::BuyHint => ask(
            [
                t!(path_buy_hint_title),
                t!(path_buy_hint_text),
                t!(path_buy_hint_agree),
            ],
            Action::Hint,
        ),
        Dialog::LastLife => ask(
            [
                t!(path_last_life_title),
                t!(path_last_life_text),
                t!(path_last_life_agree),
            ],
            Action::Reset,
        ),
        Dialog::GameOver => table
            .run()
            .map(|run| view! { <GameOver table run /> })
            .into_any(),
    };
    move || open.get().map(|dialog| untrack(|| popup(dialog)))
}

#[component]
fn GameOver(table: Table<Attempt>, run: Run) -> impl IntoView {
    let (score, level, is_strict) = (run.score(), run.level(), run.is_strict());
    let best = table.saves.with(|store, _| high_score(store, is_strict));
    let country = table.level().country();
    view! {
        <Popup title=t!(path_game_over) tone=Tone::GameOver on_close=move || table.set_hand(None)>
            <ul class="numbers">
                <Figure label=t!(path_final_score) value=format::number(score as f64) />
                <Figure label=t!(path_level_reached) value=format::number(level.into()) />
                <Figure label=words::high_score_label(is_strict) value=format::number(best as f64) />
            </ul>
            <FactCard country />
            <Actions slot>
                <NextLevel table />
                <ShareResult screen=*table />
            </Actions>
        </Popup>
    }
}
