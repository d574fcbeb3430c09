//! **New Board**: from blank, a generator, the Atlas, or any code or link.

use game_core::Job;
use game_core::atlas::Stop;
use game_core::made::Board;
use game_core::puzzle::Grade;
use game_core::workshop::{Draft, Kind, StartError};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::bench::Bench;
use super::words;
use crate::i18n::t;
use crate::platform::{clock, entropy};
use crate::play::panel::{self, Problem};
use crate::puzzles::atlas;
use crate::widgets::{Button, Popup, Segment, Segments, Tone};

/// Starts on a draft once it is made, or passes on why there is none.
pub fn open(bench: Bench, job: Job<Result<Draft, StartError>>, refuse: impl Fn(String) + 'static) {
    bench.making.run(job, move |draft| match draft {
        Ok(draft) => bench.start(draft),
        Err(error) => refuse(words::no_start(error)),
    });
}

#[component]
pub fn StartDialog(bench: Bench) -> impl IntoView {
    let (kind, problem) = (
        RwSignal::new(bench.kind.get_untracked()),
        RwSignal::new(String::new()),
    );
    let refuse = move |reason| _ = problem.try_set(reason);
    let puzzle = move |&one: &Kind| {
        let checked = Signal::derive(move || kind.get() == one);
        view! { <Segment label=words::puzzle(one) checked on_choose=move || kind.set(one) /> }
    };
    let graded = move |grade: Grade| {
        let generate = move || {
            open(
                bench,
                Draft::generated(kind.get(), grade, entropy::draw()),
                refuse,
            )
        };
        view! { <Button label=panel::words::grade(grade) on_press=generate /> }
    };
    let pasted = RwSignal::new(String::new());
    let open_pasted = move |submit: SubmitEvent| {
        submit.prevent_default();
        open(bench, Draft::pasted(&pasted.read(), clock::now()), refuse);
    };
    view! {
        <Popup title=t!(workshop_new) tone=Tone::Reference on_close=move || bench.close_dialog()>
            <Segments label=t!(workshop_new_puzzle)>{Kind::ALL.iter().map(puzzle).collect_view()}</Segments>
            <div role="group" class="toolbar" aria-label=t!(workshop_start_from)>
                <Button label=t!(workshop_blank) on_press=move || bench.start(Draft::blank(kind.get())) />
                {Grade::ALL.map(graded)}
            </div>
            <Islands bench />
            <form class="draft-source" on:submit=open_pasted>
                <label>
                    <span>{t!(workshop_paste)}</span>
                    <input type="text" autocomplete="off" autocapitalize="off" spellcheck="false" bind:value=pasted />
                </label>
                <button type="submit" class="button">{t!(workshop_open_pasted)}</button>
            </form>
            <Problem text=problem />
        </Popup>
    }
}

#[component]
fn Islands(bench: Bench) -> impl IntoView {
    let chosen = RwSignal::new(Stop::FIRST);
    let option =
        |stop: Stop| view! { <option value=stop.to_string()>{atlas::words::title(stop)}</option> };
    let choose =
        move |event| chosen.set(Stop::parse(&event_target_value(&event)).unwrap_or(Stop::FIRST));
    let open = move || bench.start(Board::Gauges(chosen.get_untracked().board()).into());
    view! {
        <div class="draft-source">
            <label>
                <span>{t!(workshop_island)}</span>
                <select on:change=choose>{Stop::all().map(option).collect_view()}</select>
            </label>
            <Button label=t!(workshop_open_island) on_press=open />
        </div>
    }
}
