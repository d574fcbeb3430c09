//! One channel, laid cell after cell.

use game_core::Cell;
use leptos::prelude::*;

use super::plot::{self, Plot};
use super::stream::{Canals, Rush, Yards};
use crate::art::draw::{Pen, view_box};

/// Full canals, bare yards for the well and the village, and a channel along `path`.
#[component]
pub fn Route(
    #[prop(into)] plots: Signal<Vec<Plot>>,
    #[prop(into)] path: Signal<Vec<Cell>>,
    /// How many cells of the path the water can fill.
    #[prop(into)]
    watered: Signal<usize>,
    /// The board is won, and the water runs.
    #[prop(into)]
    flowing: Signal<bool>,
) -> impl IntoView {
    let size = move || plot::size(&plots.read());
    let cells = move |wanted| plot::cells(&plots.read(), wanted).collect::<Vec<_>>();
    let channel = move || Pen::through(&path.read()).finish();
    let dry = move || {
        let (path, watered) = (path.read(), watered.get());
        (watered < path.len()).then(|| Pen::through(&path[watered.saturating_sub(1)..]).finish())
    };
    let stages = move || {
        let step = |pair: &[Cell]| Pen::through(pair).finish();
        path.get().windows(2).map(step).collect()
    };
    let yards = move || [cells(Plot::Well), cells(Plot::Village)].concat();
    view! {
        <svg viewBox=move || view_box(size()) aria-hidden="true">
            {move || view! { <Canals size=size() cells=cells(Plot::Canal) /> }}
        </svg>
        <svg viewBox=move || view_box(size()) aria-hidden="true">
            <path class="land-channel-rim" d=channel />
            <path class="land-channel" d=channel />
            <path class="land-channel-dry" d=dry />
            {move || flowing.get().then(|| view! { <Rush stages=stages() /> })}
            {move || view! { <Yards cells=yards() /> }}
        </svg>
    }
}
