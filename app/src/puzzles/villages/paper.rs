//! Villages on paper.

use game_core::villages::{Board, Tile};
use leptos::prelude::*;

use super::help::meaning;
use crate::art::Still;
use crate::i18n::{phrases, t};

pub fn answer(board: &Board) -> String {
    let cells = phrases::cell_list(&board.par_network(), usize::MAX);
    t!(pack_answer_network, par = board.par(), cells)
}

pub fn legend() -> AnyView {
    let item = |tile| view! { <li><Still class="swatch" svg=art::landscape::swatch(tile, art::Style::Paper) />{meaning(tile)}</li> };
    view! { <ul class="legend">{Tile::ALL.map(item)}</ul> }.into_any()
}
