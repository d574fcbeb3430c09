//! The layers of a map, put together.

use game_core::Cell;
use game_core::terrain::Terrain;
use leptos::prelude::*;

use super::figures::{Gauges, Heights, Springs};
use super::land::Land;
use super::layer::Layer;
use super::marks::{Coast, Marks, part};
use super::signs::{Catchments, Pointers, Shore, Stamps, Working};
use super::water::{Spring, Water};
use super::{edges, shapes};
use crate::art::rulers::Rulers;

/// A map that is being played on. It covers its positioned parent with its cells, and reaches 0.4
/// of a cell beyond. On paper it shows heights and clues, and no moves.
#[component]
pub fn ReliefMap(
    #[prop(into)] terrain: Signal<Terrain>,
    #[prop(into)] marks: Signal<Marks>,
    #[prop(into)] heights: Signal<bool>,
    #[prop(into)] arrows: Signal<bool>,
) -> impl IntoView {
    let (coast, gauges) = (
        part(marks, |marks| &marks.coast),
        part(marks, |marks| &marks.gauges),
    );
    let (sources, running) = (
        part(marks, |marks| &marks.springs),
        part(marks, |marks| &marks.running),
    );
    let springs = Memo::new(move |before: Option<&Vec<Spring>>| {
        Spring::dye(&sources.read(), before.map_or(&[], Vec::as_slice))
    });
    let gauged: Memo<Vec<Cell>> =
        Memo::new(move |_| gauges.read().iter().map(|gauge| gauge.cell).collect());
    let met = Memo::new(move |_| {
        let mut met = wet_gold(&terrain.read(), &coast.read(), &sources.read());
        met.retain(|cell| !gauged.read().contains(cell));
        met
    });
    view! {
        <div
            class="relief"
            class:running=move || running.get()
            class:no-heights=move || !heights.get()
            style=("--cells", move || terrain.read().size().to_string())
            aria-hidden="true"
            translate="no"
        >
            <Land terrain />
            <Layer terrain class="signs">
                <Working terrain marks />
            </Layer>
            <Water terrain springs preview=part(marks, |marks| &marks.preview) />
            <Layer terrain class="signs">
                <Catchments terrain marks />
                <Shore terrain coast met gauged />
                <Pointers terrain marks />
            </Layer>
            <Layer terrain class="survey">
                <path class="level" d=move || edges::levels(&terrain.read()) />
                <Show when=move || arrows.get()>
                    <path class="arrows" d=move || edges::arrows(&terrain.read()) />
                </Show>
                <g class="height">
                    <Heights terrain gauged />
                </g>
            </Layer>
            <Layer terrain class="figures">
                <Stamps class="ticked move" shape=shapes::BADGE cells=met />
                <Stamps class="tick move" shape=shapes::TICK cells=met />
                <Gauges terrain gauges springs=sources />
                <Springs terrain springs />
            </Layer>
        </div>
    }
}

/// A still map that is as wide as its parent. On paper it keeps its marks, for answer sheets.
#[component]
pub fn ReliefPicture(
    terrain: Terrain,
    #[prop(optional)] marks: Marks,
    #[prop(optional)] heights: bool,
    #[prop(optional)] arrows: bool,
    /// Whether to letter the columns and number the rows.
    #[prop(optional)]
    rulers: bool,
) -> impl IntoView {
    let size = terrain.size();
    view! {
        <div
            class="relief-picture"
            class:ruled=rulers
            class:sketch=!heights
            style=("--cells", size.to_string())
            aria-hidden="true"
            translate="no"
        >
            {rulers.then(|| view! { <Rulers size /> })}
            <div class="plate">
                <ReliefMap terrain marks heights arrows />
            </div>
        </div>
    }
}

fn wet_gold(terrain: &Terrain, coast: &Coast, springs: &[Cell]) -> Vec<Cell> {
    let Coast::Gold(gold) = coast else {
        return Vec::new();
    };
    let wet: Vec<Cell> = springs
        .iter()
        .flat_map(|&spring| terrain.river(spring))
        .collect();
    gold.iter()
        .copied()
        .filter(|cell| wet.contains(cell))
        .collect()
}
