//! The result of a board, and the way on from it.

use game_core::gauges::Game;
use leptos::prelude::*;

use super::supply::Supply;
use super::table::Table;
use super::words;
use crate::common::ShareButton;
use crate::i18n::t;
use crate::play::{Progress, ResultCard};
use crate::widgets::{Actions, Button};

#[component]
pub fn GaugesResult(table: Table, supply: Supply) -> impl IntoView {
    let play = table.play;
    let stars = untrack(|| play.read(Game::stars));
    let moral = table
        .origin
        .read_value()
        .given()
        .and_then(|given| given.moral.clone());
    let praise = || play.read(|game| words::result::praise(game, table.is_replay.get_value()));
    let praise = moral.unwrap_or_else(|| untrack(praise));
    view! {
        <ResultCard frame=table.frame title=t!(basin_solved) stars>
            <p>{praise}</p>
            <Progress play />
            <Actions slot>
                <WayOn table supply />
                <ShareButton result=move || table.to_share() />
            </Actions>
        </ResultCard>
    }
}

/// Leads where the board's own screen wishes, or to a new board of the same grade.
#[component]
pub fn WayOn(table: Table, supply: Supply) -> impl IntoView {
    match table.origin.read_value().given() {
        Some(given) => given.onward.clone().view(),
        None => view! {
            <Button label=t!(basin_next_board) class="primary" on_press=move || supply.next_board() />
        }
        .into_any(),
    }
}
