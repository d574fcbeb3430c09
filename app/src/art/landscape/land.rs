//! The part of a landscape that play never changes.

use game_core::Cell;
use leptos::prelude::*;

use super::plot::{self, Plot};
use crate::art::draw::{Pen, centre, view_box};

const FIELD: &str = "m-50-50h100v100h-100z";
const TUFT: &str = "l-6-9m6 9v-12m0 12 6-9";
/// Two boulders, as rock takes two drops.
const BOULDERS: &str = "m-36 8 4-24 16-16 20 6 8 22-6 12zm34 26 3-18 17-10 16 10 2 18z";
const GLINTS: &str = "m-26-12 11-11 12 4m10 39 11-6";
const CRACKS: &str = "m-28-14 14 6 8-10m-8 10-2 12m22 12 12-6 10 8m-10-8 2-12";

/// Fields, rock, the thickets that obstacles stand in, and the dry beds of canals.
#[component]
pub fn Land(#[prop(into)] plots: Signal<Vec<Plot>>) -> impl IntoView {
    move || {
        let plots = plots.read();
        let size = plot::size(&plots);
        let banks = |wanted| plot::banks(size, plot::cells(&plots, wanted));
        let stamp = |wanted, shape| plot::stamp(&plots, wanted, shape);
        let fields = Cell::all(size).filter(|cell| (cell.row + cell.col) % 2 == 0);
        let layers = [
            ("land-field", Pen::stamp(fields, FIELD).finish()),
            ("land-tuft", tufts(&plots)),
            ("land-scree", banks(Plot::Rock)),
            ("land-boulder", stamp(Plot::Rock, BOULDERS)),
            ("land-glint", stamp(Plot::Rock, GLINTS)),
            ("land-thicket-shade", banks(Plot::Obstacle)),
            ("land-thicket", banks(Plot::Obstacle)),
            ("land-bed", banks(Plot::Canal)),
            ("land-crack", stamp(Plot::Canal, CRACKS)),
        ];
        view! {
            <svg viewBox=view_box(size) aria-hidden="true">
                {layers.into_iter().map(|(class, d)| view! { <path class=class d=d /> }).collect_view()}
            </svg>
        }
    }
}

/// Grass on a third of the ground, scattered so that no two neighbours look alike.
fn tufts(plots: &[Plot]) -> String {
    let mut pen = Pen::default();
    for cell in plot::cells(plots, Plot::Ground) {
        let (row, col) = (i32::from(cell.row), i32::from(cell.col));
        let scatter = (col * 7 + row * 13 + col * row * 5) % 11;
        if scatter % 3 == 1 {
            let [x, y] = centre(cell);
            pen.draw('M', &[x + scatter * 5 - 28, y + 32 - scatter * 5])
                .then(TUFT);
        }
    }
    pen.finish()
}
