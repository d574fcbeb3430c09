//! Basin on paper.

use std::sync::Arc;

use art::relief::Key;
use game_core::basin::{Board, Game};

use crate::i18n::{phrases, t};
use crate::paper::{Legend, Printed, map_legend};

impl Printed for Game {
    fn rules() -> String {
        t!(pack_rules_basin)
    }

    fn legend() -> Legend {
        let keys = [Key::Gold, Key::Dry, Key::Level, Key::Sea, Key::Wall];
        map_legend(&keys)
    }

    fn goal(board: &Arc<Board>) -> String {
        t!(pack_goal_springs, count = board.springs().len())
    }

    fn answer_words(board: &Arc<Board>) -> String {
        let cells = phrases::cell_list(board.springs(), usize::MAX);
        match board.is_unique() {
            true => t!(pack_answer_springs, count = board.springs().len(), cells),
            false => t!(pack_answer_one_of_several, cells),
        }
    }
}
