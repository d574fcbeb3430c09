//! A Water Path board as a picture.

use game_core::Cell;
use game_core::path::{Board, SIZE, Tile};
use leptos::prelude::*;

use crate::art::landscape::{Land, Plot, Route};

/// The board with water running along `path`.
#[component]
pub fn Thumbnail(board: Board, path: Vec<Cell>) -> impl IntoView {
    let (plots, watered) = (Signal::stored(plots(&board)), path.len());
    view! {
        <div class="landscape-picture">
            <Land plots />
            <Route plots path watered flowing=true />
        </div>
    }
}

pub fn plots(board: &Board) -> Vec<Plot> {
    let plot = |cell| match board.tile(cell) {
        Tile::Well => Plot::Well,
        Tile::Village => Plot::Village,
        Tile::Ground => Plot::Ground,
        Tile::Canal => Plot::Canal,
        Tile::Obstacle => Plot::Obstacle,
    };
    Cell::all(SIZE).map(plot).collect()
}
