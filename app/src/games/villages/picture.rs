//! A board as a picture.

use game_core::Cell;
use game_core::villages::{Setup, Tile};
use leptos::prelude::*;

use crate::art::draw::{Pen, UNIT, view_box};
use crate::art::landscape::{Land, Plot, Waterways};

pub fn plot(tile: Tile) -> Plot {
    match tile {
        Tile::Well => Plot::Well,
        Tile::Village => Plot::Village,
        Tile::Canal => Plot::Canal,
        Tile::Ground => Plot::Ground,
        Tile::Rock => Plot::Rock,
        Tile::Obstacle => Plot::Obstacle,
    }
}

pub fn plots(setup: &Setup) -> Vec<Plot> {
    setup.tiles().into_iter().map(plot).collect()
}

/// A board in black and white, with its cells ruled for a pencil.
#[component]
pub fn Paper(
    setup: Setup,
    /// Trenches to draw, such as a par network on an answer sheet.
    #[prop(optional)]
    dug: Vec<Cell>,
) -> impl IntoView {
    let (size, plots) = (setup.size(), plots(&setup));
    let (side, mut rules) = (i32::from(size) * UNIT, Pen::default());
    for line in (0..=side).step_by(UNIT as usize) {
        rules.draw('M', &[line, 0]).draw('v', &[side]);
        rules.draw('M', &[0, line]).draw('h', &[side]);
    }
    view! {
        <div class="landscape-picture villages-paper">
            <Land plots=plots.clone() />
            <Waterways plots dug wet=Vec::new() />
            <svg viewBox=view_box(size) aria-hidden="true">
                <path class="villages-rules" d=rules.finish() />
            </svg>
        </div>
    }
}

/// One tile, as it looks on a board.
#[component]
pub fn Swatch(tile: Tile) -> impl IntoView {
    view! {
        <div class="landscape-picture villages-swatch">
            <Land plots=vec![plot(tile)] />
            <Waterways plots=vec![plot(tile)] dug=Vec::new() wet=Vec::new() />
        </div>
    }
}
