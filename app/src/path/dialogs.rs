//! Water Path's three popups: a failed submit, a won board and a lost run.

use std::sync::Arc;

use game_core::path::{Attempt, Board, Country, Points, Run, SubmitError};
use leptos::prelude::*;

use super::landscape;
use super::play::Play;
use super::session::Session;
use crate::state::{Dialog, Tone};
use crate::ui::live::when;
use crate::ui::{self, Button};
use crate::words::{countries, path as words};

pub fn failed_submit(play: Play, error: SubmitError) {
    let dialogs = play.app.dialogs;
    let actions = vec![dialogs.closer(words::KEEP_GOING).primary()];
    dialogs.tell(Tone::Error, words::NOT_YET, error.to_string(), actions);
}

pub fn success(play: Play, session: &Session, points: Points) {
    let attempt = session.attempt().clone();
    let in_run = session.run().is_some();
    let mut actions = ending_actions(play);
    if !in_run {
        actions.push(Button::new(words::PLAY_AGAIN, move || play.reset()));
    }
    let body = move || {
        let board = attempt.board();
        let result = format!(
            "<span class=\"mark\"></span>{}<p id=\"popup-gist\"><b>{}</b> {}</p>",
            ui::flag(board.level().country()),
            words::water_used(&attempt),
            words::verdict(&attempt)
        );
        let mut parts = vec![ui::markup("result", result)];
        if in_run {
            parts.push(ui::markup("", points_table(points, &attempt)));
        }
        parts.push(cheapest_route(play, board.clone()));
        parts.push(fact(board.level().country()));
        parts.into_any()
    };
    (play.app.dialogs).open(Dialog::new(Tone::Success, words::DELIVERED, body, actions));
}

pub fn game_over(play: Play, run: &Run) {
    let country = run.attempt().board().level().country();
    let figures = ui::figures(&[
        (words::FINAL_SCORE.to_owned(), run.score()),
        (words::LEVEL_REACHED.to_owned(), run.level().into()),
    ]);
    let body = move || vec![ui::markup("", figures.clone()), fact(country)].into_any();
    let actions = ending_actions(play);
    (play.app.dialogs).open(Dialog::new(Tone::GameOver, words::GAME_OVER, body, actions));
}

fn ending_actions(play: Play) -> Vec<Button> {
    vec![
        Button::new(untrack(|| play.way_on()), move || play.go_on()).primary(),
        ui::share_button(
            play.app,
            Arc::new(move || play.session.read_untracked().to_share()),
        ),
    ]
}

fn points_table(points: Points, attempt: &Attempt) -> String {
    let total = (words::TOTAL.to_owned(), points.total().to_string());
    let mut table = "<table class=\"points\">".to_owned();
    for (term, value) in words::terms(points, attempt).into_iter().chain([total]) {
        table += &format!("<tr><th scope=\"row\">{term} <td>{value} ");
    }
    table + "</table>"
}

fn cheapest_route(play: Play, board: Board) -> AnyView {
    if play.app.saves.with(|store, _| store.guards(&board)) {
        return ui::paragraph("fine-print", words::ROUTE_WITHHELD);
    }
    let is_shown = RwSignal::new(false);
    let directions = words::route(&board.cheapest_route());
    let map = format!("{}<p>{directions}</p>", landscape::thumbnail(&board));
    let toggle = Button::new(words::SHOW_ROUTE, move || is_shown.update(|is| *is = !*is));
    let toggle = toggle
        .pressed(move || is_shown.get())
        .class("quiet")
        .icon("hint");
    let map = when(
        move || is_shown.get(),
        move || ui::markup("route", map.clone()),
    );
    ui::boxed("cheapest", vec![toggle.view(), map])
}

fn fact(country: Country) -> AnyView {
    let row = |year, percent: u8| {
        format!(
            "<span>{year}</span>{}<b>{percent}%</b>",
            ui::bar(percent.into())
        )
    };
    let markup = format!(
        "<p>{}</p><div class=\"bars\" aria-hidden=\"true\">{}{}</div><p class=\"fine-print\">{}</p>\
         <a href=\"https://www.charitywater.org/donate\" target=\"_blank\" rel=\"noopener\">{}</a>",
        countries::fact(country),
        row(2000, country.percent_2000()),
        row(2024, country.percent_2024()),
        countries::CREDIT,
        countries::DONATE
    );
    ui::markup("fact", markup)
}
