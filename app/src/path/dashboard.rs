//! The figures and controls below a Water Path board.

use std::sync::Arc;

use game_core::link::Link;
use game_core::path::{Action, Attempt, MAX_LIVES, Run, TestTool};
use leptos::prelude::*;

use super::play::Play;
use crate::ui::live::text;
use crate::ui::{self, Button};
use crate::words::{common, help, path as words};

#[component]
pub fn Dashboard(play: Play) -> AnyView {
    let in_run = play.session.read_untracked().run().is_some();
    let brand = format!(
        "<span class=\"mark\"></span><b>Wellspring</b> {}",
        words::TAGLINE
    );
    let mut figures = vec![ui::markup("brand", brand)];
    if in_run {
        figures.push(run_stat(play, "stat lives", lives));
    }
    figures.push(ui::stat("stat water", text(move || play.attempt(water))));
    if in_run {
        figures.extend(cards(play));
    }
    let mut rows = vec![ui::boxed("figures", figures), controls(play, in_run)];
    if in_run && play.app.nav.has_test_tools {
        rows.push(test_tools(play));
    }
    ui::region("region", "dashboard", words::DASHBOARD, rows)
}

fn run_stat(play: Play, class: &'static str, show: fn(&Run) -> String) -> AnyView {
    ui::stat(
        class,
        text(move || play.session.read().run().map(show).unwrap_or_default()),
    )
}

fn lives(run: &Run) -> String {
    let drop = |life| {
        if life < run.lives() {
            "💧"
        } else {
            "<s></s>"
        }
    };
    let drops: String = (0..MAX_LIVES).map(drop).collect();
    ui::seen_and_heard(
        &card(words::LIVES, &drops),
        &words::lives_heard(run.lives()),
    )
}

fn water(attempt: &Attempt) -> String {
    let (used, budget) = (attempt.used(), attempt.board().budget());
    let (class, sign) = if used > budget {
        ("over", "⚠️")
    } else {
        ("", "💧")
    };
    let meter = ui::bar(100 - (used * 100 / budget).min(100));
    let figure = card(
        words::WATER,
        &format!("<span class=\"{class}\">{sign} {used}/{budget}</span>"),
    );
    ui::seen_and_heard(&(figure + &meter), &words::water_heard(used, budget))
}

fn card(label: &str, value: &dyn std::fmt::Display) -> String {
    format!("<small>{label}</small> <b>{value}</b>")
}

/// A card that is heard in one piece, where its label and value would be announced apart.
fn number_card(label: &str, value: u64) -> String {
    ui::seen_and_heard(&card(label, &value), &format!("{label} {value}"))
}

fn cards(play: Play) -> [AnyView; 3] {
    let saves = play.app.saves;
    let high_score = move || {
        saves.track();
        let is_strict = play.session.read().run().is_some_and(Run::is_strict);
        match saves.with(|store, _| store.scores()) {
            scores if is_strict => number_card(words::STRICT_HIGH_SCORE, scores.strict_high),
            scores => number_card(words::HIGH_SCORE, scores.high),
        }
    };
    [
        run_stat(play, "stat", |run| {
            number_card(words::LEVEL, run.level().into())
        }),
        run_stat(play, "stat", |run| number_card(words::POINTS, run.score())),
        ui::stat("stat", text(high_score)),
    ]
}

fn controls(play: Play, in_run: bool) -> AnyView {
    let app = play.app;
    let action = |label, icon, action| Button::new(label, move || play.act(action)).icon(icon);
    let priced = |button: Button| match in_run {
        true => button.described(words::COSTS_A_LIFE).class("priced"),
        false => button,
    };
    // While a dialog offers the way on, no second button takes its name.
    let way_on = move || {
        if app.dialogs.is_open() {
            words::SUBMIT
        } else {
            play.way_on()
        }
        .to_owned()
    };
    let moves = vec![
        Button::changing(Arc::new(way_on), Arc::new(move || play.go_on())).primary(),
        priced(Button::new(words::RESET, move || play.reset()).icon("restart")),
        priced(action(common::HINT, "hint", Action::Hint)),
    ];
    let aids = vec![
        action(common::UNDO, "undo", Action::Undo).enabled(move || play.attempt(Attempt::can_undo)),
        action(common::REDO, "redo", Action::Redo).enabled(move || play.attempt(Attempt::can_redo)),
        Button::new(words::LOGIC, move || {
            app.dialogs.explain(words::LOGIC, help::LOGIC)
        })
        .icon("rules"),
        ui::keys_button(app, help::PATH_KEYS),
        ui::share_button(
            app,
            Arc::new(move || play.session.read_untracked().to_share()),
        ),
        ui::menu_button(app),
    ];
    ui::boxed(
        "controls",
        vec![Button::row("moves", moves), Button::row("toolbar", aids)],
    )
}

fn test_tools(play: Play) -> AnyView {
    let tool = |label, tool| Button::new(label, move || play.act(Action::Test(tool))).view();
    let clear_save = move || {
        play.app.saves.with(|store, now| store.clear_run(now));
        play.app.nav.go(Link::Menu);
    };
    let tools = vec![
        tool(words::PLUS_LEVEL, TestTool::NextLevel),
        tool(words::MINUS_LIFE, TestTool::LoseLife),
        tool(words::PLUS_LIFE, TestTool::GainLife),
        Button::new(words::CLEAR_SAVE, clear_save).view(),
    ];
    ui::region("group", "test-tools", words::TEST_TOOLS, tools)
}
