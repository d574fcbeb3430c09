//! A network of trenches and canals between a well and its villages.

use game_core::{Cell, Side};
use leptos::prelude::*;

use super::plot::{self, Plot};
use super::stream::{Canals, Rush, Yards};
use crate::art::draw::{Pen, centre, towards, view_box};

const WALLS: &str = "m-19-3h38v26h-38z";
const ROOF: &str = "m-28-1 28-27 28 27z";
const DOOR: &str = "m-6 23v-12a6 6 0 0 1 12 0v12z";
/// A badge at the yard's edge, so that colour is not the only sign of a watered village.
const DROP: &str = "m33-49q15 18 15 27a15 15 0 0 1-30 0q0-9 15-27z";
const WELL_DROP: &str = "m0-17q12 14 12 21a12 12 0 0 1-24 0q0-7 12-21z";

/// Trenches that join up with their neighbours, the water in them, the well and the villages.
#[component]
pub fn Waterways(
    #[prop(into)] plots: Signal<Vec<Plot>>,
    #[prop(into)] dug: Signal<Vec<Cell>>,
    /// Every cell that holds water: trenches, canals, villages and the well.
    #[prop(into)]
    wet: Signal<Vec<Cell>>,
    /// The board is won, and the water runs.
    #[prop(into, optional)]
    flowing: Signal<bool>,
) -> impl IntoView {
    let size = move || plot::size(&plots.read());
    let wet_ones = move |wanted| {
        let (plots, wet) = (plots.read(), wet.read());
        let cells = plot::cells(&plots, wanted).filter(|cell| wet.contains(cell));
        cells.collect::<Vec<_>>()
    };
    let full_canals = Memo::new(move |_| wet_ones(Plot::Canal));
    let watered = Memo::new(move |_| wet_ones(Plot::Village));
    let beds = Memo::new(move |_| trenches(&plots.read(), &dug.read(), |_| true));
    let water = move || {
        trenches(&plots.read(), &dug.read(), |cell| {
            wet.read().contains(&cell)
        })
    };
    let rush = move || view! { <Rush stages=spread(&plots.read(), &wet.read()) /> };
    view! {
        <svg viewBox=move || view_box(size()) aria-hidden="true">
            <path class="land-trench-rim" d=beds />
            <path class="land-trench" d=beds />
            {move || view! { <Canals size=size() cells=full_canals.get() /> }}
            <path class="land-water" d=water />
            {move || flowing.get().then(rush)}
            {move || view! { <Sites plots=plots.get() watered /> }}
        </svg>
    }
}

#[component]
fn Sites(plots: Vec<Plot>, watered: Memo<Vec<Cell>>) -> impl IntoView {
    let stamp = |wanted, shape| plot::stamp(&plots, wanted, shape);
    let on_watered = move |shape| move || Pen::stamp(watered.get(), shape).finish();
    let yards = plot::cells(&plots, Plot::Well).chain(plot::cells(&plots, Plot::Village));
    view! {
        <Yards cells=yards.collect() />
        <path class="land-well-wall" d=stamp(Plot::Well, "h0") />
        <path class="land-well" d=stamp(Plot::Well, "h0") />
        <path class="land-well-drop" d=stamp(Plot::Well, WELL_DROP) />
        <path class="land-garden-rim" d=on_watered("h0") />
        <path class="land-garden" d=on_watered("h0") />
        <path class="land-walls" d=stamp(Plot::Village, WALLS) />
        <path class="land-roof" d=stamp(Plot::Village, ROOF) />
        <path class="land-door" d=stamp(Plot::Village, DOOR) />
        <path class="land-drop" d=on_watered(DROP) />
    }
}

/// From each trench, well and village that is `shown`, an arm to every neighbour that water could
/// pass to. An arm ends at the border, so that it meets a canal's bank or the neighbour's own arm.
fn trenches(plots: &[Plot], dug: &[Cell], shown: impl Fn(Cell) -> bool) -> String {
    let size = plot::size(plots);
    let plot_at = |cell: Cell| plots[cell.index(size)];
    let is_hub = |cell| dug.contains(&cell) || matches!(plot_at(cell), Plot::Well | Plot::Village);
    let mut pen = Pen::default();
    for cell in Cell::all(size).filter(|&cell| is_hub(cell) && shown(cell)) {
        pen.draw('M', &centre(cell)).then("h0");
        for side in Side::ALL {
            let carries = |next| is_hub(next) || plot_at(next) == Plot::Canal;
            if cell.step(side, size).is_some_and(carries) {
                let arm = towards(side).map(|unit| unit * 50);
                pen.draw('M', &centre(cell)).draw('l', &arm);
            }
        }
    }
    pen.finish()
}

/// The steps that water takes from the well through the `wet` cells, grouped by distance.
fn spread(plots: &[Plot], wet: &[Cell]) -> Vec<String> {
    let size = plot::size(plots);
    let mut reached: Vec<Cell> = plot::cells(plots, Plot::Well).collect();
    let (mut stages, mut front) = (Vec::new(), 0..reached.len());
    while !front.is_empty() {
        let mut pen = Pen::default();
        for index in front.clone() {
            let from = reached[index];
            for next in Side::ALL
                .into_iter()
                .filter_map(|side| from.step(side, size))
            {
                if wet.contains(&next) && !reached.contains(&next) {
                    reached.push(next);
                    pen.draw('M', &centre(from)).draw('L', &centre(next));
                }
            }
        }
        stages.push(pen.finish());
        front = front.end..reached.len();
    }
    stages
}
