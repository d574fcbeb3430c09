//! The main menu, below the hero that the page itself holds.

use game_core::basin::{Board as BasinBoard, Lesson};
use game_core::link::Link;
use game_core::path::{Board as PathBoard, Level};
use leptos::prelude::*;

use crate::browser::entropy;
use crate::state::App;
use crate::ui::live::{part, text, when};
use crate::ui::{self, Button, Choice};
use crate::words::{basin as basin_words, common, help, pages as words};
use crate::{basin, path};

/// The seed of the boards that picture the two games.
const COVER: u32 = 3;

#[component]
pub fn MainMenu(app: App) -> AnyView {
    document().set_title(&common::page_title(""));
    let saves = app.saves;
    let pause = move || saves.change_settings(&|settings| settings.clouds_paused ^= true);
    let links = vec![
        ui::link_button(app, common::PAST_DAYS, Link::Calendar).icon("calendar"),
        ui::link_button(app, words::STATS, Link::Stats).icon("stats"),
        ui::link_button(app, words::SETTINGS, Link::Settings).icon("settings"),
        (Button::new(words::PAUSE_CLOUDS, pause).icon("pause"))
            .pressed(move || saves.settings().clouds_paused),
    ];
    ui::boxed(
        "menu",
        vec![
            path_card(app),
            basin_card(app),
            Button::row("menu-links", links),
            ui::markup("box", help::HOW_TO_PLAY),
            ui::markup("box", help::IMPORTANT_RULES),
        ],
    )
}

fn game_card(
    name: &'static str,
    pitch: &'static str,
    picture: AnyView,
    ways_in: Vec<AnyView>,
) -> AnyView {
    let parts = vec![
        picture,
        ui::heading(name),
        ui::paragraph("pitch", pitch),
        ui::boxed("ways-in", ways_in),
    ];
    ui::boxed("card game", parts)
}

/// The button of a daily board, ticked once today's is solved.
fn daily_button(app: App, label: &str, link: Link, is_done: bool) -> Button {
    let button = ui::link_button(app, label, link);
    match is_done {
        true => button.icon("done").described(words::DONE_TODAY),
        false => button.icon("calendar"),
    }
}

fn path_card(app: App) -> AnyView {
    let saves = app.saves;
    let is_strict = RwSignal::new(false);
    let start = move || {
        let seed = entropy::draw() as u32;
        saves.with(|store, now| store.start_run(seed, is_strict.get_untracked(), now));
        app.nav.go(Link::Run);
    };
    let saved_run = move || {
        saves.track();
        saves.with(|store, _| store.run())
    };
    let start_or_ask = move || match untrack(saved_run) {
        Some(_) => app.dialogs.confirm(&words::ABANDON_RUN, start),
        None => start(),
    };
    let resume = move || {
        let summary = text(move || {
            saved_run()
                .as_ref()
                .map(words::run_summary)
                .unwrap_or_default()
        });
        let resume = ui::link_button(app, words::RESUME_GAME, Link::Run).primary();
        vec![ui::changing("aside", summary), resume.view()].into_any()
    };
    let is_done = saves.with(|store, now| store.daily_done(now.date()).path.is_some());
    let ways_in = vec![
        when(move || saved_run().is_some(), resume),
        Button::new(words::START_GAME, start_or_ask)
            .primary()
            .view(),
        daily_button(app, words::DAILY_PATH, Link::DailyPath(None), is_done).view(),
        ui::link_button(app, words::LEVELS, Link::Levels)
            .icon("levels")
            .view(),
        Choice::new(
            words::STRICT_RUN,
            move || is_strict.get(),
            move || is_strict.update(|is| *is = !*is),
        )
        .checkbox(),
        part(move || other_runs(app)),
    ];
    // A generated level, so that the picture gives away none of the designed ones.
    let picture = Level::new(11, COVER).map(|level| path::thumbnail(&PathBoard::new(level)));
    let picture = ui::markup("picture path-picture", picture.unwrap_or_default());
    game_card(words::WATER_PATH, words::PATH_PITCH, picture, ways_in)
}

/// Runs that an import brought in beside the saved one.
fn other_runs(app: App) -> AnyView {
    app.saves.track();
    let button = |run: &game_core::path::Run| {
        let seed = run.seed();
        Button::new(&words::other_run(run), move || {
            app.saves.with(|store, now| store.switch_run(seed, now));
            app.nav.go(Link::Run);
        })
    };
    let runs = app.saves.with(|store, _| store.other_runs());
    Button::row("other-runs", runs.iter().map(button).collect())
}

fn basin_card(app: App) -> AnyView {
    let (is_done, next_lesson) = app.saves.with(|store, now| {
        let next_lesson = Lesson::ALL
            .into_iter()
            .find(|&lesson| !store.lesson_done(lesson));
        (store.daily_done(now.date()).basin.is_some(), next_lesson)
    });
    let lesson = next_lesson.unwrap_or(Lesson::ALL[0]);
    let mut ways_in = vec![
        ui::link_button(app, basin_words::PLAY_BASIN, Link::BasinHome)
            .primary()
            .view(),
        daily_button(app, words::DAILY_BASIN, Link::DailyBasin(None), is_done).view(),
        ui::link_button(app, words::LEARN_BASIN, Link::Lesson(lesson))
            .icon("rules")
            .view(),
    ];
    if next_lesson == Some(Lesson::ALL[0]) {
        ways_in.push(ui::paragraph("aside", words::NEW_TO_BASIN));
    }
    let picture = basin::thumbnail(&BasinBoard::first_visit(COVER.into()).finish());
    game_card(
        basin_words::BASIN,
        words::BASIN_PITCH,
        ui::markup("picture basin-picture", picture),
        ways_in,
    )
}
