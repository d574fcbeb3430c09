//! Villages on paper.

use game_core::villages::{Board, Tile};
use leptos::prelude::*;

use super::help::meaning;
use super::picture::{plot, plots};
use crate::art::landscape::{Paper, PaperLegend};
use crate::i18n::{phrases, t};

/// The board, blank or with a network at par.
pub fn picture(board: &Board, is_solved: bool) -> AnyView {
    let dug = if is_solved {
        board.par_network()
    } else {
        Vec::new()
    };
    view! { <Paper plots=plots(board.setup()) dug /> }.into_any()
}

pub fn answer(board: &Board) -> String {
    let cells = phrases::cell_list(&board.par_network(), usize::MAX);
    t!(pack_answer_network, par = board.par(), cells)
}

pub fn legend() -> AnyView {
    let meanings = Tile::ALL.map(|tile| (plot(tile), meaning(tile))).to_vec();
    view! { <PaperLegend meanings /> }.into_any()
}
