//! The result of a won board.

use game_core::link::Link;
use game_core::path::{Attempt, Board, Points, WELL};
use leptos::prelude::*;

use super::words;
use crate::art::Still;
use crate::art::country::FactCard;
use crate::common::ScreenLink;
use crate::i18n::{format, t};
use crate::play::Table;
use crate::state::Saves;
use crate::widgets::{Button, Icon};
use art::{Drawn, Style};
use game_core::puzzle::{Command, Kind};

/// The last designed level, after which Water Path has no new idea and Villages is offered.
const LAST_DESIGNED: u32 = 10;

/// It stands after the way on, so that a phone shows that without scrolling the board away.
#[component]
pub fn Details(table: Table<Attempt>) -> impl IntoView {
    let (attempt, is_run) = (table.game(), table.run().is_some());
    let (board, level) = (attempt.board().clone(), table.level());
    let points = attempt.won().filter(|_| is_run);
    let is_daily = table.source().date().is_some();
    let replay = table
        .is_replay()
        .then(|| words::delivery(&board, attempt.used()));
    let again = move || {
        table.command(Command::Restart);
        table.grid.focus(WELL);
    };
    let villages = || {
        view! {
            <p>
                <ScreenLink to=Link::Home(Kind::Villages)>{t!(path_try_villages)}</ScreenLink>
            </p>
        }
    };
    view! {
        {(!is_run).then(|| view! { <Button label=t!(path_play_again) on_press=again /> })}
        <div class="result-details">
            {replay.map(|words| view! { <p>{t!(path_this_replay)} " " {words}</p> })}
            {points.map(|points| view! { <PointsTable points board=board.clone() /> })}
            <CheapestRoute board />
            <FactCard country=level.country() />
            {(level.number() >= LAST_DESIGNED && !is_daily).then(villages)}
        </div>
    }
}

#[component]
fn PointsTable(points: Points, board: Board) -> impl IntoView {
    let terms = [
        (t!(path_term_delivery), "", points.base),
        (
            t!(path_term_water, spare = points.budget - points.used),
            "+",
            points.water_bonus,
        ),
        (
            t!(path_term_level, level = board.level().number()),
            "+",
            points.level_bonus,
        ),
        (
            t!(path_term_obstacles, count = board.obstacles()),
            "−",
            points.obstacle_penalty,
        ),
        (t!(path_term_total), "", points.total()),
    ];
    let row = |(term, sign, value): (String, &str, u64)| {
        view! {
            <tr>
                <th scope="row">{term + " "}</th>
                <td>{format!("{sign}{} ", format::number(value as f64))}</td>
            </tr>
        }
    };
    view! {
        <table class="points">
            <tbody>{terms.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn CheapestRoute(board: Board) -> impl IntoView {
    if Saves::get().with(|store, _| store.guards(&board)) {
        return view! { <p class="aside">{t!(path_route_withheld)}</p> }.into_any();
    }
    let is_shown = RwSignal::new(false);
    view! {
        <Button
            label=t!(path_show_route)
            icon=Icon::HINT
            class="quiet"
            pressed=is_shown
            on_press=move || is_shown.update(|is| *is = !*is)
        />
        <Show when=move || is_shown.get()>
            <div class="route">
                <Still svg=Attempt::still(&board, Style::Thumbnail, true) />
                <p>{words::directions(&board.cheapest_route())}</p>
            </div>
        </Show>
    }
    .into_any()
}
