//! The pictures on the games' cards. They give away no board that a player will meet.

use game_core::Cell;
use game_core::basin::Board;
use leptos::prelude::*;

use crate::art::landscape::{Land, Plot, Waterways};
use crate::art::relief::{Coast, Marks, ReliefPicture};

/// `*` is ground that the path crosses.
const LANDSCAPE: [&str; 5] = ["W*.o.", "o*...", ".~~~o", "..o*.", "o..*V"];

const BASIN_SEED: u64 = 3;

#[component]
pub fn PathCover() -> impl IntoView {
    let letters: Vec<char> = LANDSCAPE.concat().chars().collect();
    let cells = |wanted: &str| -> Vec<Cell> {
        let places = Cell::all(LANDSCAPE.len() as u8).zip(&letters);
        let found = places.filter(|&(_, &letter)| wanted.contains(letter));
        found.map(|(cell, _)| cell).collect()
    };
    let plot = |letter: &char| match letter {
        'W' => Plot::Well,
        'V' => Plot::Village,
        '~' => Plot::Canal,
        'o' => Plot::Obstacle,
        _ => Plot::Ground,
    };
    let plots: Vec<Plot> = letters.iter().map(plot).collect();
    view! {
        <div class="landscape-picture" data-country="ET">
            <Land plots=plots.clone() />
            <Waterways plots dug=cells("*") wet=cells("W*~V") />
        </div>
    }
}

#[component]
pub fn BasinCover() -> impl IntoView {
    let board = Board::first_visit(BASIN_SEED).finish();
    let marks = Marks {
        coast: Coast::Gold(board.target().to_vec()),
        springs: board.springs().to_vec(),
        ..Marks::default()
    };
    view! { <ReliefPicture terrain=board.terrain().clone() marks /> }
}
