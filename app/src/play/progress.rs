//! Times, streaks, and the ways to today's boards.

use std::time::Duration;

use leptos::prelude::*;

use super::{Screen, words};
use crate::common::ScreenLink;
use crate::i18n::{format, phrases, t};
use crate::state::Saves;
use game_core::link::Link;
use game_core::puzzle::Kind;

/// For the line of facts: the timer, if it is on.
#[component]
pub fn Timer(screen: Screen) -> impl IntoView {
    let is_on = Saves::get().setting(|settings| settings.timer);
    let running = move || {
        let tick = Trigger::new();
        if let Ok(ticks) =
            set_interval_with_handle(move || tick.notify(), Duration::from_millis(250))
        {
            on_cleanup(move || ticks.clear());
        }
        let time = Memo::new(move |_| {
            tick.track();
            screen
                .seconds()
                .map_or_else(|| t!(frame_untimed), format::duration)
        });
        view! { <span role="timer" class="timer" aria-label=t!(frame_time) prop:textContent=time></span> }
    };
    view! { <Show when=move || is_on.get()>{running()}</Show> }
}

/// For a result: its time and the best, a daily's streak, and the next daily to play today.
#[component]
pub fn Progress(screen: Screen) -> impl IntoView {
    let saves = Saves::get();
    let solved = screen.result();
    let time = solved
        .filter(|_| untrack(|| saves.settings().timer))
        .and_then(|solved| {
            let best = saves.with(|store, _| {
                store
                    .totals(screen.kind.name())
                    .grade(solved.finish.grade)
                    .best_ms
            });
            let [time, best] = [solved.time_ms?, best?].map(|ms| format::duration(ms / 1000));
            Some(t!(frame_time_and_best, time, best))
        });
    let is_late = solved.is_some_and(|solved| solved.late);
    let streak = screen.source().date().map(|_| {
        let words = move || match solved.and_then(|solved| solved.in_time) {
            Some(finish) => t!(saves_improved_late, score = phrases::score(finish)),
            None if is_late => t!(frame_late),
            None => {
                let streak = saves.watch(|store, now| store.streak(screen.kind.name(), now));
                t!(frame_streak, days = streak.current, best = streak.best)
            }
        };
        view! { <b prop:textContent=words></b> " " }
    });
    view! {
        {time.map(|time| view! { <p>{time}</p> })}
        <p class="progress">{streak} <NextDaily first=screen.kind /></p>
    }
}

#[component]
fn NextDaily(first: Kind) -> impl IntoView {
    let saves = Saves::get();
    let next = Memo::new(move |_| {
        saves.watch(|store, now| {
            let is_open = |kind: &Kind| store.day(kind.name(), now.date()).solved().is_none();
            [first].iter().chain(Kind::ALL).copied().find(is_open)
        })
    });
    let link = |next: Option<Kind>| {
        let name = match next.map(words::daily_name) {
            Some(daily) => t!(frame_next_daily, daily),
            None => t!(menu_see_day),
        };
        view! { <ScreenLink to=next.map_or(Link::Menu, Link::Today)>{name}</ScreenLink> }
    };
    view! { <For each=move || [next.get()] key=|&kind| kind children=link /> }
}
