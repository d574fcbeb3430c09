//! How a daily board went, in words and signs.

use game_core::puzzle::{Finish, Kind};
use game_core::session::Day;
use leptos::prelude::*;

use crate::i18n::phrases::score;
use crate::i18n::{phrases, t};
use crate::state::Saves;
use crate::widgets::Stars;

/// The value of `data-day`, by which the styles tell the states apart.
pub fn state(day: Day) -> &'static str {
    match day {
        Day::Unplayed => "unplayed",
        Day::Begun => "begun",
        Day::Solved(solved) if solved.late && solved.in_time.is_none() => "late",
        Day::Solved(_) => "solved",
    }
}

/// The result that the day keeps, which no late improvement changes.
pub fn kept(day: Day) -> Option<Finish> {
    day.solved().map(|it| it.in_time.unwrap_or(it.finish))
}

/// What came of playing on after the day's time had run out.
pub fn improvement(day: Day) -> Option<String> {
    let solved = day.solved().filter(|solved| solved.in_time.is_some())?;
    Some(t!(saves_late_score, score = score(solved.finish)))
}

/// "★★☆" or "9 drops".
pub fn score_seen(finish: Finish) -> String {
    finish
        .stars
        .map_or_else(|| score(finish), phrases::stars_seen)
}

/// "Not played" or "In progress", of a board of today that is unsolved.
pub fn progress(day: Day) -> String {
    match day {
        Day::Unplayed => t!(pages_not_played),
        _ => t!(pages_in_progress),
    }
}

/// How today's board went, and the streak in words if there is one.
pub fn today(saves: Saves, kind: Kind) -> (Day, Option<String>) {
    saves.watch(|store, now| {
        let days = store.streak(kind.name(), now).current;
        let streak = (days > 0).then(|| t!(pages_streak, days));
        (store.day(kind.name(), now.date()), streak)
    })
}

/// "Solved late, 9 drops".
pub fn summary(day: Day) -> String {
    let score = kept(day).map(score).unwrap_or_default();
    let summary = t!(pages_day, state = state(day), score);
    match improvement(day) {
        Some(later) => format!("{summary}. {later}"),
        None => summary,
    }
}

/// The stars of a finish, or its drops if the puzzle gives no stars.
#[component]
pub fn Score(finish: Finish) -> impl IntoView {
    match finish.stars {
        Some(count) => view! { <Stars count /> }.into_any(),
        None => view! { <span>{score(finish)}</span> }.into_any(),
    }
}
