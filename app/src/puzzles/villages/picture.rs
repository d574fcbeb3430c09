//! A board as a picture.

use game_core::villages::{Setup, Tile};
use leptos::prelude::*;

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
