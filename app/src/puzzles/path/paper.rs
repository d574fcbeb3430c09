//! Water Path on paper.

use game_core::path::Board;
use leptos::prelude::*;

use super::board::plots;
use super::words;
use crate::art::landscape::{Paper, PaperLegend, Plot};
use crate::i18n::t;

/// The board, blank or with a cheapest route.
pub fn picture(board: &Board, is_solved: bool) -> AnyView {
    let route = if is_solved {
        board.cheapest_route()
    } else {
        Vec::new()
    };
    view! { <Paper plots=plots(board) route /> }.into_any()
}

pub fn answer(board: &Board) -> String {
    let directions = words::directions(&board.cheapest_route());
    t!(pack_answer_route, best = board.best(), directions)
}

pub fn legend() -> AnyView {
    let meanings = vec![
        (Plot::Well, t!(pack_key_well)),
        (Plot::Village, t!(pack_key_village)),
        (Plot::Canal, t!(villages_legend_canal)),
        (Plot::Ground, t!(villages_legend_ground)),
        (Plot::Obstacle, t!(pack_key_obstacle)),
    ];
    view! { <PaperLegend meanings /> }.into_any()
}
