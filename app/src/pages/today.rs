//! Today's boards, with their states and streaks.

use game_core::session::Day;
use leptos::prelude::*;

use super::day::{self, Score};
use super::tile::{Emblem, Picture, Tile};
use crate::common::dailies::{DAILIES, Daily};
use crate::i18n::t;
use crate::state::Saves;
use crate::widgets::Afresh;

#[component]
pub fn TodaysBoards() -> impl IntoView {
    let tiles = DAILIES.iter().map(|&daily| view! { <TodaysBoard daily /> });
    view! { <ul class="tiles dailies">{tiles.collect_view()}</ul> }
}

#[component]
fn TodaysBoard(daily: Daily) -> impl IntoView {
    let (saves, kind) = (Saves::get(), daily.kind);
    let day = Memo::new(move |_| saves.watch(|store, now| store.day(kind, now.date())));
    let streak = move || {
        let days = saves.watch(|store, now| store.streak(kind, now).current);
        (days > 0).then(|| t!(pages_streak, days))
    };
    let state = move || match day.get() {
        Day::Unplayed => view! { <span>{t!(pages_not_played)}</span> }.into_any(),
        Day::Begun => view! { <span>{t!(pages_in_progress)}</span> }.into_any(),
        Day::Solved(solved) => view! {
            <span class="unseen">{t!(pages_solved_today)}</span>
            " "
            <Score finish=solved.finish />
        }
        .into_any(),
    };
    view! {
        <Tile
            key=kind.to_owned()
            to=(daily.link)(None)
            title=(daily.name)()
            attr:data-day=move || day::state(day.get())
        >
            <Picture slot>
                <Emblem kind />
            </Picture>
            <p data-live><Afresh view=state /></p>
            <p data-live class="tile-streak" prop:textContent=move || streak().unwrap_or_default()></p>
        </Tile>
    }
}
