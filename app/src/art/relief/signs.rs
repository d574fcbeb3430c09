//! The pale signs that lie under the heights: the shore's clues and the player's working.

use game_core::Cell;
use game_core::terrain::Terrain;
use leptos::prelude::*;

use super::marks::{Catchment, Coast, Marks, part};
use super::shapes;
use crate::art::draw::{Pen, region};

/// One `shape` on each of `cells`.
#[component]
pub fn Stamps(
    class: &'static str,
    shape: &'static str,
    #[prop(into)] cells: Signal<Vec<Cell>>,
) -> impl IntoView {
    view! { <path class=class d=move || Pen::stamp(cells.get(), shape).finish() /> }
}

/// Ruled-out cells and notes.
#[component]
pub fn Working(terrain: Signal<Terrain>, marks: Signal<Marks>) -> impl IntoView {
    let ruled_out = part(marks, |marks| &marks.ruled_out);
    let veil = move || region(terrain.read().size(), &ruled_out.read(), 24, 0).finish();
    let notes = part(marks, |marks| &marks.notes);
    let paint = (0..)
        .zip(shapes::NOTES)
        .map(move |(colour, pattern): (u8, _)| {
            let cells = Memo::new(move |_| {
                let notes = notes.read();
                let of_colour = notes.iter().filter(|note| note.1 == colour);
                of_colour.map(|note| note.0).collect::<Vec<_>>()
            });
            let patch = move || region(terrain.read().size(), &cells.read(), 20, 4).finish();
            view! {
                <g class=format!("note-{colour}")>
                    <path class="paint" d=patch />
                    <Stamps class="motif" shape=pattern cells />
                </g>
            }
        });
    view! {
        <g class="working move">
            <path class="dimmed" d=veil />
            {paint.collect_view()}
        </g>
    }
}

/// Each catchment has a border round all of it, and its pattern where a spring could still be.
#[component]
pub fn Catchments(terrain: Signal<Terrain>, marks: Signal<Marks>) -> impl IntoView {
    let catchments = part(marks, |marks| &marks.catchments);
    let ruled_out = part(marks, |marks| &marks.ruled_out);
    let shading = move |Catchment { slot, clue, cells }| {
        let hatch = shapes::HATCHES.get(usize::from(slot));
        // Each slot keeps its own distance from the edge, so that a shared border shows them all.
        let inset = hatch.map_or(0, |_| 3 + 7 * i32::from(slot));
        let outline =
            move |cells: &[Cell]| region(terrain.read().size(), cells, 22, inset).finish();
        let whole = cells.clone();
        let possible = Memo::new(move |_| {
            let (terrain, ruled_out) = (terrain.read(), ruled_out.read());
            let is_possible = |cell: &Cell| terrain.is_inland(*cell) && !ruled_out.contains(cell);
            Vec::from_iter(cells.iter().copied().filter(is_possible))
        });
        let pattern = move |&shape| {
            view! {
                <path class="lit" d=move || outline(&possible.read()) />
                <Stamps class="hatch" shape cells=possible />
            }
        };
        view! {
            <g class=format!("catchment slot-{slot}")>
                {hatch.map(pattern)}
                <path class="area" d=move || outline(&whole) />
                <Stamps class="outlet" shape=shapes::FRAME cells=vec![clue] />
            </g>
        }
    };
    view! {
        <g class="working move">
            <For each=move || catchments.get() key=Catchment::clone children=shading />
        </g>
    }
}

/// Gold, dry shore or mist. Gold that a spring wets is `met`. A `gauged` cell has no tile, since
/// its gauge says more.
#[component]
pub fn Shore(
    terrain: Signal<Terrain>,
    coast: Memo<Coast>,
    met: Memo<Vec<Cell>>,
    gauged: Memo<Vec<Cell>>,
) -> impl IntoView {
    move || {
        let terrain = terrain.read();
        let shore = Cell::all(terrain.size()).filter(|&cell| terrain.is_shore(cell));
        match coast.get() {
            Coast::Hidden => ().into_any(),
            Coast::Mist => {
                let shore: Vec<Cell> = shore.collect();
                let bank = region(terrain.size(), &shore, 45, 4).finish();
                view! {
                    <path class="haze" d=bank.clone() />
                    <path class="mist" d=bank />
                    <Stamps class="wisps" shape=shapes::WISPS cells=shore />
                }
                .into_any()
            }
            Coast::Gold(gold) => {
                let tiled = shore.filter(|cell| !gauged.read().contains(cell));
                let (gold, dry): (Vec<_>, Vec<_>) = tiled.partition(|cell| gold.contains(cell));
                let unmet = Signal::derive(move || {
                    let met = met.read();
                    gold.iter()
                        .copied()
                        .filter(|cell| !met.contains(cell))
                        .collect()
                });
                view! {
                    <Stamps class="dry" shape=shapes::TILE cells=dry />
                    <Stamps class="gold" shape=shapes::TILE cells=unmet />
                    <Stamps class="gold met" shape=shapes::TILE cells=met />
                }
                .into_any()
            }
        }
    }
}

/// What the last move or hint points to.
#[component]
pub fn Pointers(terrain: Signal<Terrain>, marks: Signal<Marks>) -> impl IntoView {
    let (preview, armed) = (
        part(marks, |marks| &marks.preview),
        part(marks, |marks| &marks.armed),
    );
    let hinted = part(marks, |marks| &marks.hinted);
    let highlight = move || {
        let border = region(terrain.read().size(), &hinted.read(), 24, 2).finish();
        (!border.is_empty()).then(|| {
            view! {
                <g class="hint">
                    <path class="glow" d=border.clone() />
                    <path class="border" d=border />
                </g>
            }
        })
    };
    view! {
        <g class="move">
            <g class="working">
                <Stamps class="cross" shape=shapes::CROSS cells=part(marks, |marks| &marks.ruled_out) />
                {highlight}
            </g>
            <Stamps class="wrong" shape=shapes::OCTAGON cells=part(marks, |marks| &marks.wrong) />
            <Stamps class="source" shape=shapes::RING cells=Signal::derive(move || Vec::from_iter(preview.get())) />
            <Stamps class="answer" shape=shapes::DROP cells=part(marks, |marks| &marks.answers) />
            <Stamps class="armed" shape=shapes::SIGHTS cells=Signal::derive(move || Vec::from_iter(armed.get())) />
        </g>
    }
}
