//! The result of a won board.

use game_core::link::Link;
use game_core::path::{Attempt, Board, Points};
use leptos::prelude::*;

use super::board::Thumbnail;
use super::play::PathPlay;
use super::way_on::WayOn;
use super::words;
use crate::art::country::{FactCard, Flag};
use crate::common::{ScreenLink, ShareButton};
use crate::i18n::{format, t};
use crate::play::{Play, Progress, ResultCard};
use crate::state::Saves;
use crate::widgets::{Actions, Button, Icon};

/// The last designed level, after which Water Path has no new idea and Villages is offered.
const LAST_DESIGNED: u32 = 10;

#[component]
pub fn Delivery(play: PathPlay) -> impl IntoView {
    let attempt = play.attempt.get_untracked();
    let (board, single) = (attempt.board(), play.game.single());
    let (used, budget, country) = (attempt.used(), board.budget(), board.level().country());
    let verdict = match attempt.is_cheapest() {
        true => t!(path_is_cheapest),
        false => t!(path_cheapest_uses, best = board.best()),
    };
    let day = single.and_then(day_drops).filter(|&drops| drops != used);
    let attempt = StoredValue::new(attempt);
    view! {
        <ResultCard frame=play.frame title=t!(path_delivered) stars=None>
            <div class="delivery">
                <span class="mark"></span>
                <Flag country />
                <p class="gist">
                    <b>{t!(path_water_used, used, budget)}</b>
                    " "
                    {verdict}
                </p>
            </div>
            {day.map(|used| view! { <p class="aside">{t!(path_day_stays, used, budget)}</p> })}
            {single.map(|play| view! { <Progress play /> })}
            <Actions slot>
                <WayOn play />
                <ShareButton result=move || play.game.to_share(&play.attempt.read()) />
                <Show when=move || single.is_some()>
                    <Button label=t!(path_play_again) on_press=move || play.reset() />
                </Show>
                // After the way on, so that a phone shows that without scrolling the board away.
                <Details play attempt=attempt.get_value() />
            </Actions>
        </ResultCard>
    }
}

/// The drops of the day's result, on a daily board.
fn day_drops(play: Play<Attempt>) -> Option<u32> {
    untrack(|| play.daily().and(play.result())?.finish.drops)
}

#[component]
fn Details(play: PathPlay, attempt: Attempt) -> impl IntoView {
    let board = attempt.board().clone();
    let level = board.level();
    let points = attempt.won().filter(|_| play.game.is_run());
    let is_daily = untrack(|| play.game.single().and_then(Play::daily)).is_some();
    let villages = || {
        view! {
            <p>
                <ScreenLink to=Link::VillagesHome>{t!(path_try_villages)}</ScreenLink>
            </p>
        }
    };
    view! {
        <div class="result-details">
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
                <Thumbnail board=board.clone() path=board.cheapest_route() />
                <p>{words::directions(&board.cheapest_route())}</p>
            </div>
        </Show>
    }
    .into_any()
}
