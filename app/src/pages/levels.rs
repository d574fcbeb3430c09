//! The levels that runs have reached, a page at a time.

use game_core::link::Link;
use game_core::path::{LEVELS_PER_PAGE, LevelRecord, LevelResult};
use leptos::html;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::tile::{Picture, Tile};
use crate::art::country::{self, Flag};
use crate::common::{Page, Section};
use crate::common::{ScreenLink, StatusLine};
use crate::i18n::t;
use crate::state::{Nav, Saves, Status};
use crate::widgets::{Afresh, Icon};

#[component]
pub fn Levels(
    /// Counted from 1. One past the end shows the last.
    page: u32,
) -> impl IntoView {
    let saves = Saves::get();
    let reached = Memo::new(move |_| saves.watch(|store, _| store.scores().best_level));
    let pages = Memo::new(move |_| saves.watch(|store, _| store.level_pages()));
    let page = Memo::new(move |_| page.clamp(1, pages.get()));
    let records = Memo::new(move |_| saves.watch(|store, _| store.level_page(page.get())));
    let run_level = Memo::new(move |_| saves.watch(|store, _| store.run().map(|run| run.level())));
    let tile = move |number: u32| {
        let record = Memo::new(move |_| {
            let records = records.read();
            records
                .iter()
                .find(|record| record.level.number() == number)
                .copied()
        });
        let is_current = Memo::new(move |_| run_level.get() == Some(number));
        let tile = move || {
            record
                .get()
                .map(|record| view! { <LevelTile record is_current=is_current.get() /> })
        };
        view! { <Afresh view=tile /> }
    };
    let numbers = move || {
        let records = records.get().into_iter();
        records.map(|record| record.level.number())
    };
    view! {
        <Page title=t!(levels_title) class="levels">
            <Show when=move || reached.get() != 0 fallback=Empty>
                <p class="aside">{t!(levels_intro)}</p>
                <Show when=move || pages.get() != 1>
                    <Pager page pages reached />
                </Show>
                <ul class="tiles">
                    <For each=numbers key=|&number| number children=tile />
                </ul>
            </Show>
            <StatusLine />
        </Page>
    }
}

#[component]
fn Empty() -> impl IntoView {
    view! {
        <Section title=t!(levels_empty_title)>
            <p>{t!(levels_empty_text)}</p>
            <ScreenLink to=Link::Menu class="button primary">{t!(levels_empty_link)}</ScreenLink>
        </Section>
    }
}

#[component]
fn LevelTile(record: LevelRecord, is_current: bool) -> impl IntoView {
    let LevelRecord {
        level,
        best,
        practice,
        in_run,
        ..
    } = record;
    let (number, country) = (level.number(), level.country());
    let route = |win: LevelResult| if win.cheapest { "cheapest" } else { "other" };
    // A win in practice is news only if no run has done as well.
    let practice = practice.filter(|win| best.is_none_or(|best| win.points > best.points));
    let results = [
        best.map(|win| {
            t!(
                levels_best,
                points = win.points,
                drops = win.used,
                route = route(win)
            )
        }),
        practice.map(|win| t!(levels_practice, drops = win.used, route = route(win))),
        best.or(practice).is_none().then(|| t!(levels_not_won)),
    ];
    let results = results
        .into_iter()
        .flatten()
        .map(|line| view! { <p>{line}</p> });
    let other_board = in_run.filter(|&board| board != level).map(|board| {
        view! {
            <ScreenLink to=Link::from(board) class="tile-extra">
                {t!(levels_run_board, level = number)}
            </ScreenLink>
        }
    });
    let resume = is_current.then(|| {
        view! {
            <ScreenLink to=Link::Play(game_core::source::Source::Run) class="tile-extra">{t!(levels_resume)}</ScreenLink>
        }
    });
    view! {
        <Tile
            key=number.to_string()
            to=Link::from(level)
            title=t!(path_level_title, level = number, country = country::name(country))
            class:current=is_current
        >
            <Picture slot>
                <Flag country />
            </Picture>
            {results.collect_view()}
            {other_board}
            {resume}
        </Tile>
    }
}

#[component]
fn Pager(page: Memo<u32>, pages: Memo<u32>, reached: Memo<u32>) -> impl IntoView {
    let (nav, status) = (Nav::get(), Status::get());
    let field = NodeRef::<html::Input>::new();
    let range = move || {
        let last = page.get() * LEVELS_PER_PAGE;
        let (from, to) = (last - LEVELS_PER_PAGE + 1, last.min(reached.get()));
        t!(levels_range, from, to, reached = reached.get())
    };
    let find = move |submit: SubmitEvent| {
        submit.prevent_default();
        let level = field
            .get()
            .and_then(|field| field.value().parse::<u32>().ok());
        match level.filter(|level| (1..=reached.get()).contains(level)) {
            None => status.refuse(t!(levels_not_reached, reached = reached.get())),
            Some(level) if level.div_ceil(LEVELS_PER_PAGE) == page.get() => {
                status.say(t!(levels_on_this_page, level));
            }
            Some(level) => nav.go(Link::LevelPage(level.div_ceil(LEVELS_PER_PAGE))),
        }
    };
    let step =
        move |by| Signal::derive(move || Link::LevelPage(page.get().saturating_add_signed(by)));
    view! {
        <nav class="level-pages" aria-label=t!(levels_pages)>
            <div class="pager">
                <Show when=move || page.get() != 1>
                    <ScreenLink to=step(-1) icon=Icon::BACK class="button icon-only">
                        {t!(levels_previous)}
                    </ScreenLink>
                </Show>
                <h2 prop:textContent=range></h2>
                <Show when=move || page.get() != pages.get()>
                    <ScreenLink to=step(1) icon=Icon::NEXT class="button icon-only">
                        {t!(levels_next)}
                    </ScreenLink>
                </Show>
            </div>
            <form novalidate on:submit=find>
                <label class="page-field">
                    <span>{t!(levels_find)}</span>
                    <input node_ref=field type="number" inputmode="numeric" min="1" max=reached />
                </label>
                <button class="button">{t!(levels_go)}</button>
            </form>
        </nav>
    }
}
