//! Water, as every landscape draws it.

use game_core::Cell;
use leptos::prelude::*;

use super::plot;
use crate::art::draw::Pen;

const WAVES: &str = "m-30-10q7.5-8 15 0t15 0m0 25q7.5-8 15 0t15 0";

/// Canal cells that are full.
#[component]
pub fn Canals(size: u8, cells: Vec<Cell>) -> impl IntoView {
    view! {
        <path class="land-canal" d=plot::banks(size, cells.iter().copied()) />
        <path class="land-wave" d=Pen::stamp(cells, WAVES).finish() />
    }
}

/// Water that rushes out from the well. Each of `stages` is the path data of one step further.
#[component]
pub fn Rush(stages: Vec<String>) -> impl IntoView {
    let count = stages.len().to_string();
    let stage = |(index, d): (usize, String)| {
        view! {
            <g style=("--stage", index.to_string())>
                <path class="land-rush" d=d.clone() />
                <path class="land-ripple" d=d />
            </g>
        }
    };
    // The furthest lies lowest, so that no stage covers the ripples that lead into it.
    let stages = stages.into_iter().enumerate().rev().map(stage);
    view! { <g style=("--stages", count)>{stages.collect_view()}</g> }
}

/// The paved circles that a well or a village stands on.
#[component]
pub fn Yards(cells: Vec<Cell>) -> impl IntoView {
    let d = Pen::stamp(cells, "h0").finish();
    view! {
        <path class="land-yard-rim" d=d.clone() />
        <path class="land-yard" d=d />
    }
}
