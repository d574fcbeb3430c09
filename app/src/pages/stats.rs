//! The player's statistics, a card for each puzzle.

use game_core::link::Link;
use game_core::path::Scores;
use game_core::puzzle::{Grade, Kind};
use game_core::session::{GradeTotals, Streak, Totals};
use game_core::source::Source;
use leptos::prelude::*;

use super::day;
use super::tile::{Emblem, Picture, Tile};
use crate::common::ScreenLink;
use crate::common::{Page, Section};
use crate::i18n::{format, phrases, t};
use crate::play::{panel, words};
use crate::state::Saves;
use crate::widgets::{Afresh, Bar, Figure, Icon};

/// All that is known of one puzzle.
#[derive(Clone, Copy, PartialEq)]
struct Record {
    totals: Totals,
    streak: Streak,
    /// Only Water Path has runs.
    runs: Option<Scores>,
}

impl Record {
    fn read(saves: Saves, kind: Kind) -> Record {
        saves.watch(|store, now| Record {
            totals: store.totals(kind.name()),
            streak: store.streak(kind.name(), now),
            runs: Some(store.scores())
                .filter(|runs| kind == Source::Run.kind() && runs.high.max(runs.strict_high) > 0),
        })
    }

    fn is_empty(&self) -> bool {
        self.totals.solved == 0 && self.streak.best == 0 && self.runs.is_none()
    }
}

#[component]
pub fn Stats() -> impl IntoView {
    let saves = Saves::get();
    let has_timer = saves.setting(|settings| settings.timer);
    let records = Memo::new(move |_| {
        let read = |&kind: &Kind| Record::read(saves, kind);
        Kind::ALL.iter().map(read).collect::<Vec<_>>()
    });
    let card = move |(place, &kind): (usize, &Kind)| {
        let record = Memo::new(move |_| records.read()[place]);
        let card =
            move || view! { <PuzzleCard kind record=record.get() has_timer=has_timer.get() /> };
        view! { <Afresh view=card /> }
    };
    view! {
        <Page title=t!(stats_title) class="stats">
            <Show when=move || !records.read().iter().all(Record::is_empty) fallback=Empty>
                <div class="stats-cards">{Kind::ALL.iter().enumerate().map(card).collect_view()}</div>
                <Show when=move || !has_timer.get()>
                    <ScreenLink to=Link::Settings class="stats-timer">{t!(stats_timer_off)}</ScreenLink>
                </Show>
            </Show>
        </Page>
    }
}

#[component]
fn Empty() -> impl IntoView {
    let tile = |&kind: &Kind| {
        let (today, _) = day::today(Saves::get(), kind);
        view! {
            <Tile key=kind.name().to_owned() to=Link::Today(kind) title=words::daily_name(kind)>
                <Picture slot>
                    <Emblem kind />
                </Picture>
                {day::progress(today)}
            </Tile>
        }
    };
    view! {
        <Section title=t!(stats_empty_title)>
            <p>{t!(stats_empty_text)}</p>
            <ul class="tiles dailies">{move || Kind::ALL.iter().map(tile).collect_view()}</ul>
            <ScreenLink to=Link::Settings>{t!(stats_empty_import)}</ScreenLink>
        </Section>
    }
}

#[component]
fn PuzzleCard(kind: Kind, record: Record, has_timer: bool) -> impl IntoView {
    let figures = match record.is_empty() {
        true => view! {
            <p class="aside">{t!(stats_none_solved)}</p>
            <ScreenLink to=Link::Today(kind) icon=Icon::PLAY class="button">{words::daily_name(kind)}</ScreenLink>
        }
        .into_any(),
        false => view! { <Figures record has_timer /> }.into_any(),
    };
    view! {
        <section class="card stats-card" aria-label=words::puzzle_name(kind)>
            <h2>
                <Emblem kind />
                <span>{words::puzzle_name(kind)}</span>
            </h2>
            {figures}
        </section>
    }
}

#[component]
fn Figures(record: Record, has_timer: bool) -> impl IntoView {
    let Record {
        totals,
        streak,
        runs,
    } = record;
    let solved = match runs {
        Some(_) => t!(stats_solved_outside_runs),
        None => t!(stats_solved),
    };
    let runs = runs.map(|runs| {
        view! {
            <ul class="numbers">
                <Figure label=t!(stats_best_level) value=count(runs.best_level) />
                <Figure label=t!(stats_high_score) value=count(runs.high) />
                <Figure label=t!(stats_strict_high_score) value=count(runs.strict_high) />
            </ul>
        }
    });
    view! {
        <ul class="numbers">
            <Figure label=solved value=count(totals.solved) />
            <Figure label=t!(stats_streak) value=count(streak.current) />
            <Figure label=t!(stats_best_streak) value=count(streak.best) />
        </ul>
        {runs}
        <StarChart boards=totals.stars />
        <Grades totals has_timer />
    }
}

/// A bar for each number of stars, the best first.
#[component]
fn StarChart(boards: [u32; 3]) -> impl IntoView {
    let most = boards.into_iter().max().filter(|&most| most > 0)?;
    let row = |stars: u8| {
        let boards = boards[usize::from(stars) - 1];
        let percent = (u64::from(boards) * 100).div_ceil(most.into()) as u32;
        view! {
            <li>
                <span class="stars" aria-hidden="true">{phrases::stars_seen(stars)}</span>
                <Bar percent />
                <span aria-hidden="true">{count(boards)}</span>
                <span class="unseen">{t!(stats_star_boards, stars, boards)}</span>
            </li>
        }
    };
    Some(view! { <ul class="star-chart" aria-label=t!(stats_stars)>{[3, 2, 1].map(row)}</ul> })
}

/// Boards by grade, with their times if the timer is on.
#[component]
fn Grades(totals: Totals, has_timer: bool) -> impl IntoView {
    let ungraded = totals.grade(None);
    let has_grades = ungraded.solved < totals.solved;
    let mut rows = Vec::new();
    if has_grades {
        rows.extend(
            Grade::ALL.map(|grade| (panel::words::grade(grade), totals.grade(Some(grade)))),
        );
        rows.extend((ungraded.solved > 0).then(|| (t!(stats_ungraded), ungraded)));
    } else if has_timer && ungraded.solved > 0 {
        rows.push((t!(stats_all_boards), ungraded));
    }
    let time = |time: Option<u32>| match time {
        Some(time) => view! { <td>{format::duration(time / 1000)}</td> }.into_any(),
        None => view! { <td class="aside">{t!(stats_no_time)}</td> }.into_any(),
    };
    let row = move |(name, totals): (String, GradeTotals)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td>{count(totals.solved)}</td>
                {has_timer.then(|| [totals.best_ms, totals.mean_ms()].map(time))}
            </tr>
        }
    };
    let mut columns = vec![t!(stats_grade), t!(stats_solved)];
    if has_timer {
        columns.extend([t!(stats_best_time), t!(stats_mean_time)]);
    }
    let column = |name| view! { <th scope="col">{name}</th> };
    (!rows.is_empty()).then(|| {
        view! {
            <table class="stats-table">
                <thead>
                    <tr>{columns.into_iter().map(column).collect_view()}</tr>
                </thead>
                <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
    })
}

fn count(number: impl Into<u64>) -> String {
    format::number(number.into() as f64)
}
