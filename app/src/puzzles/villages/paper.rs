//! Villages on paper.

use std::sync::Arc;

use art::{Style, landscape};
use game_core::villages::{Board, Game, Tile};

use super::help::meaning;
use crate::i18n::{phrases, t};
use crate::paper::{Legend, Printed};

impl Printed for Game {
    fn rules() -> String {
        t!(pack_rules_villages)
    }

    fn legend() -> Legend {
        Tile::ALL
            .map(|tile| (landscape::swatch(tile, Style::Paper), meaning(tile)))
            .into()
    }

    fn goal(board: &Arc<Board>) -> String {
        t!(pack_goal_par, par = board.par())
    }

    fn answer_words(board: &Arc<Board>) -> String {
        let cells = phrases::cell_list(&board.par_network(), usize::MAX);
        t!(pack_answer_network, par = board.par(), cells)
    }
}
