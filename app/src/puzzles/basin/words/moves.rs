//! What a move did, or why it did nothing.

use game_core::Cell;
use game_core::basin::{Board, Game, Outcome, Preview, Refusal};

use super::hint::hint;
use crate::i18n::phrases::cell_list;
use crate::i18n::t;
use crate::play::tools;

/// How many cells of each kind a move names. The `P` key names them all.
const NAMED: usize = 3;

/// Empty where the result or the end of a stroke will speak instead.
pub fn outcome(game: &Game, outcome: Outcome) -> String {
    match outcome {
        Outcome::Solved { .. } | Outcome::Stroked(_) => String::new(),
        Outcome::Locked { cell, .. } => {
            let river = game.board().river(cell).into_iter();
            let gold = river.filter(|&wet| game.board().is_gold(wet)).count();
            t!(basin_locked, cell, gold)
        }
        Outcome::Previewed
            if let Some(pour) = game.preview()
                && game.board().is_shore(pour.source) =>
        {
            t!(learn_shore_is_free, cell = pour.source)
        }
        Outcome::Previewed | Outcome::Asked => shown(game, NAMED),
        Outcome::Marked { cell, .. } => tools::words::written(cell, game.ink(cell)),
        Outcome::Undone => t!(common_undone),
        Outcome::Redone => t!(common_redone),
        Outcome::Restarted => t!(basin_restarted),
        Outcome::Hinted | Outcome::GaveUp => help(game).unwrap_or_default(),
        Outcome::Dismissed => help(game).unwrap_or_else(|| t!(basin_dismissed)),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::OffBoard => t!(basin_off_board),
        Refusal::Sea(cell) => t!(basin_is_sea, cell),
        Refusal::AlreadyLocked(cell) => t!(basin_already_locked, cell),
        Refusal::NotGold(cell) => t!(basin_not_gold, cell),
        Refusal::NothingToUndo => t!(basin_nothing_to_undo),
        Refusal::NothingToRedo => t!(basin_nothing_to_redo),
        Refusal::NothingToRestart => t!(basin_nothing_to_restart),
        Refusal::NothingToDismiss => t!(basin_no_preview),
        Refusal::AlreadySolved => t!(basin_already_solved),
        Refusal::AnswerShown => t!(basin_answer_shown),
        Refusal::NoStroke => t!(basin_no_stroke),
    }
}

/// The answer or the hint that is showing, if any.
pub fn help(game: &Game) -> Option<String> {
    match game.revealed().filter(|_| !game.is_solved()) {
        Some(springs) => Some(t!(basin_answer, cells = cell_list(springs, usize::MAX))),
        None => game.hint().map(hint),
    }
}

/// The preview or the shading, naming at most `most` cells of each kind.
pub fn shown(game: &Game, most: usize) -> String {
    match (game.preview(), game.asked()) {
        (Some(pour), _) => preview(pour, most),
        (None, Some(gold)) => asked(game.board(), gold, most),
        (None, None) => t!(basin_no_preview),
    }
}

fn preview(preview: &Preview, most: usize) -> String {
    let (gold, wrong) = (
        cell_list(&preview.gold, most),
        cell_list(&preview.wrong, most),
    );
    let cell = preview.source;
    match (preview.gold.is_empty(), preview.wrong.is_empty()) {
        (_, true) => t!(basin_preview_only_gold, cell, gold),
        (true, false) => t!(basin_preview_no_gold, cell, wrong),
        (false, false) => t!(basin_preview_mixed, cell, gold, wrong),
    }
}

fn asked(board: &Board, gold: Cell, most: usize) -> String {
    let mut cells = board.terrain().catchment(gold);
    cells.retain(|&cell| cell != gold);
    t!(
        basin_asked,
        gold,
        count = cells.len(),
        cells = cell_list(&cells, most)
    )
}
