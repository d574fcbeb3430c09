//! What surrounds a Basin board: its heading, its tools and its key.

use std::sync::Arc;

use game_core::basin::{Action, Game, Mark};
use leptos::prelude::*;

use super::play::Play;
use super::{Mode, dialogs};
use crate::state::App;
use crate::ui::live::{text, when};
use crate::ui::{self, Button, Choice};
use crate::words::{basin as words, common, help};

pub fn header(play: Play) -> AnyView {
    let goal = match play.mode {
        Mode::Lesson(lesson) => words::lesson_task(lesson),
        _ => words::GOAL,
    };
    let mut facts = vec![ui::stat(
        "chip springs",
        text(move || play.read(words::springs_left)),
    )];
    if !matches!(play.mode, Mode::Lesson(_)) {
        let grade = move || play.board(|board| words::grade(board.grade())).to_owned();
        facts.push(ui::changing("chip", text(grade)));
        facts.push(ui::changing_markup("tally", text(move || play.read(score))));
    }
    ui::boxed(
        "basin-header",
        vec![
            ui::title(text(move || play.mode.title())),
            ui::menu_button(play.app).class("quiet").view(),
            ui::paragraph("goal", goal),
            ui::boxed("facts", facts),
            ui::stat("caveat", text(move || play.board(words::caveat))),
        ],
    )
}

fn score(game: &Game) -> String {
    match game.stars() {
        Some(stars) => ui::seen_and_heard(&common::stars_seen(stars), &common::stars_heard(stars)),
        None if game.wrong_taps() + game.hints() == 0 => String::new(),
        None => words::tally(game),
    }
}

pub fn tools(play: Play) -> AnyView {
    let app = play.app;
    let tool = |label, mark| {
        Choice::new(
            label,
            move || play.tool.get() == mark,
            move || play.tool.set(mark),
        )
    };
    let taps = vec![
        tool(words::TAP, None),
        tool(words::RULE_OUT, Some(Mark::RuledOut)),
        tool(words::MAYBE, Some(Mark::Maybe)),
    ];
    let action = |label, icon, action| Button::new(label, move || play.act(action)).icon(icon);
    let mut moves = vec![
        action(common::HINT, "hint", Action::Hint),
        action(common::UNDO, "undo", Action::Undo).enabled(move || play.read(Game::can_undo)),
        action(common::REDO, "redo", Action::Redo).enabled(move || play.read(Game::can_redo)),
        action(words::RESTART, "restart", Action::Restart),
        Button::new(words::RULES, move || dialogs::rules(play)).icon("rules"),
        ui::keys_button(app, help::BASIN_KEYS),
    ];
    // A lesson keeps to what a newcomer needs.
    if !matches!(play.mode, Mode::Lesson(_)) {
        moves.extend([
            Button::new(words::GIVE_UP, move || dialogs::give_up(play)).icon("flag"),
            ui::share_button(app, Arc::new(move || play.to_share())),
            Button::new(words::PRINT, || _ = window().print()).icon("print"),
        ]);
    }
    // It stands in for the dialog's button once that is closed.
    let way_on = when(
        move || play.read(Game::is_solved) && !app.dialogs.is_open(),
        move || {
            Button::new(play.way_on(), move || play.go_on())
                .primary()
                .view()
        },
    );
    let parts = vec![
        way_on,
        Choice::radios(words::TOOL, taps),
        Button::row("toolbar", moves),
    ];
    ui::boxed("basin-tools", parts)
}

pub fn map_key(app: App) -> AnyView {
    ui::boxed(
        "map-key",
        vec![map_switches(app), ui::markup("legend", help::LEGEND)],
    )
}

/// The switches for height numbers and downhill marks.
pub fn map_switches(app: App) -> AnyView {
    let saves = app.saves;
    let heights = Choice::new(
        words::HEIGHTS,
        move || saves.settings().show_heights,
        move || saves.change_settings(&|settings| settings.show_heights ^= true),
    );
    let downhill = Choice::new(
        words::DOWNHILL,
        move || saves.settings().show_downhill,
        move || saves.change_settings(&|settings| settings.show_downhill ^= true),
    );
    ui::boxed("switches", vec![heights.checkbox(), downhill.checkbox()])
}
