//! **New Board**: from blank, a generator, the Atlas, or any code or link.

use game_core::atlas::Stop;
use game_core::made::Board;
use game_core::puzzle::Grade;
use game_core::workshop::{Draft, Kind, Source};
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::bench::Bench;
use super::words;
use crate::i18n::t;
use crate::platform::{clock, entropy};
use crate::play::panel::{self, Problem};
use crate::puzzles::atlas;
use crate::widgets::{Button, Popup, Segment, Segments, Tone};

/// Starts on the board of `source` once it is made, or passes on why there is none.
pub fn open(bench: Bench, source: Source, refuse: impl Fn(String) + 'static) {
    bench
        .making
        .run(source.open(clock::now()), move |draft| match draft {
            Ok(draft) => start(bench, draft),
            Err(error) => refuse(words::no_source(error)),
        });
}

fn start(bench: Bench, draft: Draft) {
    bench.dialog.set(None);
    bench.start(draft);
}

#[component]
pub fn StartDialog(bench: Bench) -> impl IntoView {
    let (kind, problem) = (
        RwSignal::new(bench.kind.get_untracked()),
        RwSignal::new(String::new()),
    );
    let refuse = move |reason| _ = problem.try_set(reason);
    let close = move || {
        bench.making.cancel();
        bench.dialog.set(None);
    };
    let puzzle = move |&one: &Kind| {
        let checked = Signal::derive(move || kind.get() == one);
        view! { <Segment label=words::puzzle(one) checked on_choose=move || kind.set(one) /> }
    };
    let graded = move |grade: Grade| {
        let generate = move || {
            open(
                bench,
                Source::New(kind.get(), grade, entropy::draw()),
                refuse,
            )
        };
        view! { <Button label=panel::words::grade(grade) on_press=generate /> }
    };
    let pasted = RwSignal::new(String::new());
    let open_pasted = move |submit: SubmitEvent| {
        submit.prevent_default();
        match Source::parse(&pasted.read()) {
            Ok(source) => open(bench, source, refuse),
            Err(error) => refuse(words::no_source(error)),
        }
    };
    view! {
        <Popup title=t!(workshop_new) tone=Tone::Reference on_close=close>
            <Segments label=t!(workshop_new_puzzle)>{Kind::ALL.iter().map(puzzle).collect_view()}</Segments>
            <div role="group" class="toolbar" aria-label=t!(workshop_start_from)>
                <Button label=t!(workshop_blank) on_press=move || start(bench, Draft::blank(kind.get())) />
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
    let open = move || start(bench, Board::Gauges(chosen.get_untracked().board()).into());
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
