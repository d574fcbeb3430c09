//! The result of a board, and the way on from it.

use game_core::basin::{Game, Lesson};
use game_core::link::Link;
use leptos::prelude::*;

use super::supply::Supply;
use super::table::{Origin, Table};
use super::words;
use crate::common::{ScreenLink, ShareButton};
use crate::i18n::t;
use crate::play::{Progress, ResultCard};
use crate::widgets::{Actions, Button};

#[component]
pub fn BasinResult(table: Table, supply: Supply) -> impl IntoView {
    let (play, lesson) = (table.play, table.lesson());
    let ends_lessons = lesson.is_some_and(|lesson| lesson.next().is_none());
    let counts_stars = table.has_notes_and_stars();
    let stars = untrack(|| play.read(Game::stars)).filter(|_| counts_stars);
    let praise = untrack(|| match lesson {
        Some(lesson) => words::lesson::words(lesson).moral,
        None => play.read(|game| words::result::praise(game, table.is_replay.get_value())),
    });
    view! {
        <ResultCard frame=table.frame title=t!(basin_solved) stars>
            <p>{praise}</p>
            {lesson.is_none().then(|| view! { <Progress play /> })}
            <Actions slot>
                <WayOn table supply />
                {ends_lessons.then(|| view! { <ScreenLink to=Link::BasinHome class="button">{t!(basin_play)}</ScreenLink> })}
                {lesson.is_none().then(|| view! { <ShareButton result=move || table.to_share() /> })}
            </Actions>
        </ResultCard>
    }
}

/// Leads to the next lesson, from the last to the Atlas, or to a new board of the same grade.
#[component]
pub fn WayOn(table: Table, supply: Supply) -> impl IntoView {
    if let Origin::Given(given) = table.origin {
        return given.read_value().onward.clone().view();
    }
    let link = |to: Link, label: String| {
        view! { <ScreenLink to class="button primary">{label}</ScreenLink> }.into_any()
    };
    match table.lesson().map(Lesson::next) {
        Some(Some(lesson)) => link(Link::Lesson(lesson), t!(basin_next_lesson)),
        Some(None) => link(Link::Atlas, t!(atlas_after_lessons)),
        None => view! {
            <Button label=t!(basin_next_board) class="primary" on_press=move || supply.next_board() />
        }
        .into_any(),
    }
}
