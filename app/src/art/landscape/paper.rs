//! A landscape in black and white, with white ground to pencil on.

use game_core::Cell;
use leptos::prelude::*;

use super::land::Land;
use super::plot::{self, Plot};
use super::waterways::Waterways;
use crate::art::draw::{Pen, UNIT, view_box};
use crate::art::rulers::Rulers;

/// A board with its cells ruled and named. An answer sheet adds `dug` or `route`.
#[component]
pub fn Paper(
    plots: Vec<Plot>,
    /// Trenches, which join up with their neighbours.
    #[prop(optional)]
    dug: Vec<Cell>,
    /// One line through these cells, in order.
    #[prop(optional)]
    route: Vec<Cell>,
) -> impl IntoView {
    let size = plot::size(&plots);
    let (side, mut rules) = (i32::from(size) * UNIT, Pen::default());
    for line in (0..=side).step_by(UNIT as usize) {
        rules.draw('M', &[line, 0]).draw('v', &[side]);
        rules.draw('M', &[0, line]).draw('h', &[side]);
    }
    view! {
        <div
            class="relief-picture ruled rimless"
            style=("--cells", size.to_string())
            aria-hidden="true"
            translate="no"
        >
            <Rulers size />
            <div class="plate landscape-paper">
                <Land plots=plots.clone() />
                <svg viewBox=view_box(size)>
                    <path class="land-rules" d=rules.finish() />
                    <path class="land-route" d=Pen::through(&route).finish() />
                </svg>
                <Waterways plots dug wet=Vec::new() />
            </div>
        </div>
    }
}

/// What each plot of a [`Paper`] means.
#[component]
pub fn PaperLegend(meanings: Vec<(Plot, String)>) -> impl IntoView {
    let item = |(plot, meaning): (Plot, String)| {
        view! {
            <li>
                <div class="landscape-paper">
                    <Land plots=vec![plot] />
                    <Waterways plots=vec![plot] dug=Vec::new() wet=Vec::new() />
                </div>
                {meaning}
            </li>
        }
    };
    view! { <ul class="legend">{meanings.into_iter().map(item).collect_view()}</ul> }
}
