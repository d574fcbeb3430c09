//! Water Path's card, where runs start and resume.

use game_core::link::Link;
use game_core::path::Run;
use game_core::puzzle::Puzzle;
use game_core::villages;
use leptos::prelude::*;

use super::card::{GameCard, Way};
use super::covers::PathCover;
use crate::common::ScreenLink;
use crate::i18n::t;
use crate::platform::entropy;
use crate::state::{Nav, Saves};
use crate::widgets::{Button, Confirm, Icon, Switch};
use game_core::puzzle::Kind;
use game_core::source::Source;

const DESIGNED_LEVELS: u32 = 10;

#[component]
pub fn PathCard() -> impl IntoView {
    let (saves, nav) = (Saves::get(), Nav::get());
    let run = Memo::new(move |_| saves.watch(|store, _| store.run().as_ref().map(run_summary)));
    let has_run = move || run.read().is_some();
    let scores = Memo::new(move |_| saves.watch(|store, _| store.scores()));
    let is_strict = RwSignal::new(saves.with(|store, _| store.last_run_was_strict()));
    let is_asking = RwSignal::new(false);

    let note = move || match (run.get(), scores.get().best_level) {
        (Some(summary), _) => summary,
        (None, 0) => t!(menu_start_here),
        (None, level) => t!(menu_best_level, level),
    };
    let high_score = move || match is_strict.get() {
        true => t!(menu_strict_high_score, score = scores.get().strict_high),
        false => t!(menu_high_score, score = scores.get().high),
    };
    let suggests_villages = move || {
        let has_begun = saves.watch(|store, _| store.lesson_solved(villages::Game::KIND, 1));
        scores.get().best_level > DESIGNED_LEVELS && !has_begun
    };
    let start = move || {
        saves.with(|store, now| store.start_run(entropy::draw() as u32, is_strict.get(), now));
        nav.go(Link::Play(Source::Run));
    };
    // Another tab may have started a run that this one has yet to hear of.
    let start_or_ask = move || match saves.with(|store, _| store.run()) {
        Some(_) => is_asking.set(true),
        None => start(),
    };

    view! {
        <GameCard
            name=t!(path_name)
            pitch=t!(menu_path_pitch)
            note=Signal::derive(note)
            cover=view! { <PathCover /> }.into_any()
        >
            <div class="ways-in">
                <Show when=has_run>
                    <ScreenLink to=Link::Play(Source::Run) class="button primary">{t!(menu_resume)}</ScreenLink>
                </Show>
                <Button label=t!(menu_start) class="primary" on_press=start_or_ask />
            </div>
            <OtherRuns />
            <div class="run-options">
                <Switch
                    label=t!(menu_strict)
                    checked=is_strict
                    on_change=move |is_on| is_strict.set(is_on)
                />
                <p data-live class="aside" prop:textContent=high_score></p>
                <ScreenLink to=Link::Levels icon=Icon::LEVELS class="button quiet">
                    {t!(levels_title)}
                </ScreenLink>
            </div>
            <ul class="tiles ways">
                <Way
                    kind=villages::Game::KIND
                    to=Link::Home(Kind::Villages)
                    name=t!(common_villages)
                    pitch=t!(menu_villages_pitch)
                    suggested=Signal::derive(suggests_villages)
                />
            </ul>
        </GameCard>
        <Confirm
            open=is_asking
            title=t!(menu_new_run_title)
            text=t!(menu_new_run_text)
            agree=t!(menu_new_run_agree)
            on_agree=start
        />
    }
}

/// Live runs that an import brought in, or displaced.
#[component]
fn OtherRuns() -> impl IntoView {
    let (saves, nav) = (Saves::get(), Nav::get());
    let button = move |run: Run| {
        let label = t!(menu_other_run, level = run.level(), points = run.score());
        let resume = move || {
            saves.with(|store, now| store.resume_run(&run, now));
            nav.go(Link::Play(Source::Run));
        };
        view! { <Button label class="other-run" on_press=resume /> }
    };
    let runs = Memo::new(move |_| saves.watch(|store, _| store.other_runs()));
    move || runs.get().into_iter().map(button).collect_view()
}

fn run_summary(run: &Run) -> String {
    let (level, points) = (run.level(), run.score());
    match run.is_strict() {
        true => t!(menu_strict_run, level, points),
        false => t!(menu_run, level, points),
    }
}
