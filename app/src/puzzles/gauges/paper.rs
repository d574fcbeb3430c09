//! Gauges on paper.

use std::sync::Arc;

use art::relief::Key;
use game_core::gauges::{Board, Game};

use crate::i18n::{phrases, t};
use crate::paper::{Legend, Printed, map_legend};

impl Printed for Game {
    fn rules() -> String {
        t!(pack_rules_gauges)
    }

    fn legend() -> Legend {
        let keys = [
            Key::Gauge,
            Key::Gold,
            Key::Dry,
            Key::Mist,
            Key::Level,
            Key::Sea,
            Key::Wall,
        ];
        map_legend(&keys)
    }

    fn goal(board: &Arc<Board>) -> String {
        let count = board.setup().total();
        match board.setup().is_misty() {
            true => t!(pack_goal_springs_in_mist, count),
            false => t!(pack_goal_springs, count),
        }
    }

    fn answer_words(board: &Arc<Board>) -> String {
        let cells = phrases::cell_list(board.springs(), usize::MAX);
        t!(pack_answer_springs, count = board.springs().len(), cells)
    }
}
