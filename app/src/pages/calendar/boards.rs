//! The boards of the chosen day.

use game_core::Date;
use game_core::link::Link;
use game_core::puzzle::Kind;
use game_core::source::Source;
use leptos::prelude::*;

use crate::i18n::{format, t};
use crate::pages::day::{self, Score};
use crate::pages::tile::{Emblem, Picture, Tile};
use crate::play::words;
use crate::state::Saves;
use crate::widgets::Afresh;

#[component]
pub fn Boards(date: Memo<Date>) -> impl IntoView {
    let tiles = Kind::ALL.iter().map(|&kind| view! { <Board kind date /> });
    view! {
        <div class="card calendar-day">
            <h2 prop:textContent=move || format::long_date(date.get())></h2>
            <ul class="tiles dailies">{tiles.collect_view()}</ul>
        </div>
    }
}

#[component]
fn Board(kind: Kind, date: Memo<Date>) -> impl IntoView {
    let saves = Saves::get();
    let has_timer = saves.setting(|settings| settings.timer);
    let day = Memo::new(move |_| saves.watch(|store, _| store.day(kind.name(), date.get())));
    let name = move || {
        t!(
            calendar_board,
            daily = words::daily_name(kind),
            date = date.get()
        )
    };
    let state = move || match day::kept(day.get()) {
        Some(finish) => view! { <Score finish /> }.into_any(),
        None => view! { <span>{day::summary(day.get())}</span> }.into_any(),
    };
    let remark = move || {
        let solved = day.get().solved()?;
        let time = solved.time_ms.filter(|_| has_timer.get());
        match (solved.late, time.map(|time| format::duration(time / 1000))) {
            _ if solved.in_time.is_some() => day::improvement(day.get()),
            (true, Some(time)) => Some(t!(calendar_late_in, time)),
            (true, None) => Some(t!(calendar_key_late)),
            (false, Some(time)) => Some(t!(calendar_solved_in, time)),
            (false, None) => Some(t!(calendar_solved)),
        }
    };
    view! {
        <Tile
            key=kind.name().to_owned()
            to=Signal::derive(move || Link::from(Source::Daily(kind, date.get())))
            title=words::daily_name(kind)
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
