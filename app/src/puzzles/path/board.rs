//! A Water Path board: the one in play, and a small picture of one.

use game_core::Cell;
use game_core::path::{Attempt, Board, SIZE, Tile};
use leptos::prelude::*;

use super::play::PathPlay;
use super::{input, look};
use crate::art::landscape::{Land, Plot, Route};
use crate::widgets::grid::{Drag, Grid};

#[component]
pub fn PathBoard(play: PathPlay) -> impl IntoView {
    let plots = Memo::new(move |_| plots(play.attempt.read().board()));
    let path = Memo::new(move |_| play.attempt.read().path().to_vec());
    let watered = Memo::new(move |_| play.attempt.with(Attempt::watered));
    let flowing = Memo::new(move |_| play.is_won());
    view! {
        <Grid
            handle=play.grid
            class="landscape"
            label=Memo::new(move |_| play.game.board_name(play.level.get()))
            looks=move || play.attempt.with(look::looks)
            drag=Drag::Draws
            selectable=true
            on_input=move |input| input::handle(play, input)
        >
            <Land plots />
            <Route plots path watered flowing />
        </Grid>
    }
}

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
