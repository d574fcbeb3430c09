//! Times, streaks, and the ways to today's boards.

use std::time::Duration;

use game_core::puzzle::Puzzle;
use leptos::prelude::*;

use super::play::Play;
use crate::common::ScreenLink;
use crate::common::dailies::{DAILIES, Daily};
use crate::i18n::{format, t};
use crate::state::Saves;

/// For the line of facts: the timer, if it is on.
#[component]
pub fn Timer<P: Puzzle>(play: Play<P>) -> impl IntoView {
    view! { <Ticking seconds=Signal::derive(move || play.seconds()) /> }
}

#[component]
fn Ticking(seconds: Signal<Option<u32>>) -> impl IntoView {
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
            seconds
                .get()
                .map_or_else(|| t!(frame_untimed), format::duration)
        });
        view! { <span role="timer" class="timer" aria-label=t!(frame_time) prop:textContent=time></span> }
    };
    view! { <Show when=move || is_on.get()>{running()}</Show> }
}

/// For a result: its time and the best, a daily's streak, and the next daily to play today.
#[component]
pub fn Progress<P: Puzzle>(play: Play<P>) -> impl IntoView {
    let saves = Saves::get();
    let solved = untrack(|| play.result());
    let time = solved
        .filter(|_| untrack(|| saves.settings().timer))
        .and_then(|solved| {
            let best =
                saves.with(|store, _| store.totals(P::KIND).grade(solved.finish.grade).best_ms);
            let [time, best] = [solved.time_ms?, best?].map(|ms| format::duration(ms / 1000));
            Some(t!(frame_time_and_best, time, best))
        });
    let is_late = solved.is_some_and(|solved| solved.late);
    let streak = untrack(|| play.daily()).map(|_| {
        let words = move || match is_late {
            true => t!(frame_late),
            false => {
                let streak = saves.watch(|store, now| store.streak(P::KIND, now));
                t!(frame_streak, days = streak.current, best = streak.best)
            }
        };
        view! { <b prop:textContent=words></b> " " }
    });
    view! {
        {time.map(|time| view! { <p>{time}</p> })}
        <p class="progress">{streak} <NextDaily /></p>
    }
}

#[component]
fn NextDaily() -> impl IntoView {
    let saves = Saves::get();
    let place = Memo::new(move |_| {
        saves.watch(|store, now| {
            let is_open = |daily: &Daily| store.day(daily.kind, now.date()).solved().is_none();
            DAILIES.iter().position(is_open)
        })
    });
    let link = |place: usize| {
        let Daily { link, name, .. } = DAILIES[place];
        view! { <ScreenLink to=link(None)>{t!(frame_next_daily, daily = name())}</ScreenLink> }
    };
    view! { <For each=move || place.get() key=|&place| place children=link /> }
}
