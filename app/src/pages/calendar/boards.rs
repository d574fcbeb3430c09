//! The boards of the chosen day.

use game_core::Date;
use game_core::session::Day;
use leptos::prelude::*;

use crate::common::dailies::{DAILIES, Daily};
use crate::i18n::{format, t};
use crate::pages::day::{self, Score};
use crate::pages::tile::{Emblem, Picture, Tile};
use crate::state::Saves;
use crate::widgets::Afresh;

#[component]
pub fn Boards(date: Memo<Date>) -> impl IntoView {
    let tiles = DAILIES.iter().map(|&daily| view! { <Board daily date /> });
    view! {
        <div class="card calendar-day">
            <h2 prop:textContent=move || format::long_date(date.get())></h2>
            <ul class="tiles dailies">{tiles.collect_view()}</ul>
        </div>
    }
}

#[component]
fn Board(daily: Daily, date: Memo<Date>) -> impl IntoView {
    let (saves, kind) = (Saves::get(), daily.kind);
    let has_timer = saves.setting(|settings| settings.timer);
    let day = Memo::new(move |_| saves.watch(|store, _| store.day(kind, date.get())));
    let name = move || t!(calendar_board, daily = (daily.name)(), date = date.get());
    let state = move || match day.get() {
        Day::Solved(solved) => view! { <Score finish=solved.finish /> }.into_any(),
        day => view! { <span>{day::summary(day)}</span> }.into_any(),
    };
    let remark = move || {
        let solved = day.get().solved()?;
        let time = solved.time_ms.filter(|_| has_timer.get());
        match (solved.late, time.map(|time| format::duration(time / 1000))) {
            (true, Some(time)) => Some(t!(calendar_late_in, time)),
            (true, None) => Some(t!(calendar_key_late)),
            (false, Some(time)) => Some(t!(calendar_solved_in, time)),
            (false, None) => Some(t!(calendar_solved)),
        }
    };
    view! {
        <Tile
            key=kind.to_owned()
            to=Signal::derive(move || (daily.link)(Some(date.get())))
            title=(daily.name)()
            name=Signal::derive(name)
            attr:data-day=move || day::state(day.get())
        >
            <Picture slot>
                <Emblem kind />
            </Picture>
            <p><Afresh view=state /></p>
            <p prop:textContent=move || remark().unwrap_or_default()></p>
        </Tile>
    }
}
