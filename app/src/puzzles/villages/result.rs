//! The result of a board, and the line that shares it.

use game_core::puzzle::{Finish, Puzzle};
use game_core::villages::Game;
use leptos::prelude::*;

use super::table::Table;
use crate::art::country::{self, FactCard, Flag};
use crate::common::ShareButton;
use crate::i18n::{phrases, t};
use crate::play::{Progress, ResultCard};
use crate::widgets::{Actions, Button};

/// The best result of `game`.
#[component]
pub fn Verdict(
    table: Table,
    game: Game,
    onward: ViewFn,
    share: Callback<(), (String, String)>,
) -> impl IntoView {
    let Table { frame, play, .. } = table;
    let finish = game.finish().unwrap_or_default();
    let (par, country) = (game.board().par(), game.board().country());
    let title = match finish.stars {
        Some(3) => t!(villages_result_par),
        _ => t!(villages_result_watered),
    };
    let can_go_on = !game.is_at_par();
    let go_on = move || {
        view! { <Button label=t!(villages_keep_digging) on_press=move || frame.close_result() /> }
    };
    view! {
        <ResultCard frame title stars=finish.stars>
            <p class="gist">{score(finish, par)}</p>
            <Progress play />
            <Actions slot>
                {onward.run()}
                {can_go_on.then(go_on)}
                <ShareButton result=share />
                <div class="result-details">
                    <p class="villages-country">
                        <Flag country />
                        {country::name(country)}
                    </p>
                    <FactCard country />
                </div>
            </Actions>
        </ResultCard>
    }
}

fn score(finish: Finish, par: u32) -> String {
    let drops = finish.drops.unwrap_or(par);
    match finish.gave_up {
        true => t!(villages_score_gave_up, drops, par),
        false => t!(villages_score, drops, par, hints = finish.hints),
    }
}

/// The result that counts for this board or day, or a challenge while there is none.
pub fn summary(table: Table, title: &str) -> String {
    let Some(game) = table.play.game() else {
        return title.to_owned();
    };
    let (par, count) = (game.board().par(), game.board().setup().villages().len());
    match table
        .play
        .result()
        .map(|solved| solved.finish)
        .or(game.finish())
    {
        Some(finish) => {
            let stars = phrases::stars_seen(finish.stars.unwrap_or(0));
            t!(
                villages_share_result,
                title,
                stars,
                score = score(finish, par)
            )
        }
        None => t!(villages_share_board, title, count, par),
    }
}
