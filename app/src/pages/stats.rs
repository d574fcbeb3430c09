//! The player's statistics.

use game_core::basin::Grade;
use leptos::prelude::*;

use super::{page, section};
use crate::state::App;
use crate::ui::live::part;
use crate::ui::{self};
use crate::words::{basin, common, pages as words, path};

pub fn stats(app: App) -> AnyView {
    page(app, words::STATS, vec![part(move || sections(app))])
}

fn sections(app: App) -> AnyView {
    app.saves.track();
    let (stats, scores) = app
        .saves
        .with(|store, now| (store.stats(now), store.scores()));
    let solved = [
        (Some(Grade::Easy), stats.easy),
        (Some(Grade::Medium), stats.medium),
        (Some(Grade::Hard), stats.hard),
        (None, stats.ungraded),
    ];
    let solved = solved.map(|(grade, boards)| (basin::grade(grade).to_owned(), boards.into()));
    let streaks = [
        words::streak_figures(words::DAILY_BASIN, stats.basin_streak),
        words::streak_figures(words::DAILY_PATH, stats.path_streak),
    ];
    let runs = [
        (words::BEST_LEVEL.to_owned(), scores.best_level.into()),
        (path::HIGH_SCORE.to_owned(), scores.high),
        (path::STRICT_HIGH_SCORE.to_owned(), scores.strict_high),
    ];
    let sections = [
        (words::DAILY_STREAKS, ui::figures(streaks.as_flattened())),
        (words::BOARDS_SOLVED, ui::figures(&solved)),
        (words::STARS_EARNED, star_chart(stats.stars)),
        (words::WATER_PATH, ui::figures(&runs)),
    ];
    Vec::from(sections.map(|(title, markup)| section(title, vec![ui::markup("", markup)])))
        .into_any()
}

/// A bar for each number of stars, the best first.
fn star_chart(boards_by_stars: [u32; 3]) -> String {
    let most = boards_by_stars.into_iter().max().unwrap_or(0).max(1);
    let mut chart = "<ul class=\"star-chart\">".to_owned();
    for stars in [3, 2, 1] {
        let boards = boards_by_stars[usize::from(stars) - 1];
        let bar = ui::bar(boards * 100 / most);
        let seen = format!(
            "<span>{}</span>{bar}<b>{boards}</b>",
            common::stars_seen(stars)
        );
        chart += "<li>";
        chart += &ui::seen_and_heard(&seen, &words::boards_with_stars(stars, boards));
    }
    chart + "</ul>"
}
