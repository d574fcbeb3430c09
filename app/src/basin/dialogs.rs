//! Basin's dialogs.

use std::sync::Arc;

use game_core::basin::{Action, Game, Lesson};
use game_core::link::Link;

use super::Mode;
use super::play::Play;
use crate::state::{Dialog, Tone};
use crate::ui::{self, Button};
use crate::words::{basin as words, common, help, pages};

pub fn solved(play: Play, game: &Game) {
    let app = play.app;
    let mut actions = vec![Button::new(play.way_on(), move || play.go_on()).primary()];
    let result = match (play.mode, game.stars()) {
        (Mode::Lesson(lesson), _) => format!("<p>{}</p>", words::lesson_moral(lesson)),
        (mode, stars) => {
            actions.push(ui::share_button(app, Arc::new(move || play.to_share())));
            let stars = stars.unwrap_or(1);
            let stars = ui::seen_and_heard(&common::stars_seen(stars), &common::stars_heard(stars));
            let mut result = format!(
                "<p class=\"stars\">{stars}</p> <p>{}</p>",
                words::praise(game)
            );
            if let Mode::Daily(_) = mode {
                let streak = app.saves.with(|store, now| store.stats(now).basin_streak);
                result += &ui::figures(&pages::streak_figures(pages::DAILY_BASIN, streak));
            }
            result
        }
    };
    actions.push(app.dialogs.closer(words::SEE_BOARD));
    let body = move || ui::markup("solved", result.clone());
    app.dialogs
        .open(Dialog::new(Tone::Success, words::SOLVED, body, actions));
}

pub fn rules(play: Play) {
    let app = play.app;
    let lessons = ui::link_button(app, words::LESSONS, Link::Lesson(Lesson::ALL[0]));
    let actions = vec![app.dialogs.closer(common::CLOSE).primary(), lessons];
    let body = || ui::markup("prose", help::BASIN_RULES);
    app.dialogs.open(Dialog::new(
        Tone::Reference,
        words::RULES_TITLE,
        body,
        actions,
    ));
}

/// Asks before showing the answer, unless there is nothing to lose by it.
pub fn give_up(play: Play) {
    let give_up = move || play.act(Action::GiveUp);
    match play.game() {
        Some(game) if game.is_solved() || game.revealed().is_some() => give_up(),
        _ => play.app.dialogs.confirm(&words::SEE_ANSWER, give_up),
    }
}
