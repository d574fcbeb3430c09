//! Water Path on paper.

use art::Style;
use game_core::path::{Attempt, Board};
use game_core::villages::Tile;

use super::words;
use crate::i18n::t;
use crate::paper::{Legend, Printed};

impl Printed for Attempt {
    fn rules() -> String {
        t!(pack_rules_path)
    }

    fn legend() -> Legend {
        let swatch = |tile| art::path::swatch(tile, Style::Paper);
        vec![
            (swatch(Tile::Well), t!(pack_key_well)),
            (swatch(Tile::Village), t!(pack_key_village)),
            (swatch(Tile::Canal), t!(villages_legend_canal)),
            (swatch(Tile::Ground), t!(villages_legend_ground)),
            (swatch(Tile::Obstacle), t!(pack_key_obstacle)),
        ]
    }

    fn goal(board: &Board) -> String {
        t!(pack_goal_budget, budget = board.budget())
    }

    fn answer_words(board: &Board) -> String {
        let directions = words::directions(&board.cheapest_route());
        t!(pack_answer_route, best = board.best(), directions)
    }
}
