//! What a move did, or why it did nothing.

use game_core::Cell;
use game_core::gauges::{Clue, Fill, Game, Outcome, Refusal};

use super::{board, clue, hint, sentences};
use crate::i18n::{phrases, t};
use crate::play::tools;

/// How many cells a sentence names before it counts the rest.
const NAMED: usize = 4;

pub fn outcome(game: &Game, outcome: Outcome) -> String {
    match outcome {
        Outcome::Placed(cell) => placed(game, cell),
        Outcome::Lifted(cell) => t!(gauges_lifted, cell),
        Outcome::Written(cell, ink) => tools::words::written(cell, ink),
        // A stroke is told once it ends.
        Outcome::Stroked(_) => String::new(),
        Outcome::Pinned(clue) => pinned(game, clue),
        Outcome::Unpinned(clue) => t!(gauges_unpinned, clue = clue::name(clue)),
        Outcome::UnpinnedAll => t!(gauges_unpinned_all),
        Outcome::CrossedOut(clue, count) => t!(gauges_crossed_out, clue = clue::name(clue), count),
        Outcome::CrossedOutDryLand(count) => t!(gauges_crossed_out_dry_land, count),
        Outcome::Undone => t!(common_undone),
        Outcome::Redone => t!(common_redone),
        Outcome::Restarted => t!(basin_restarted),
        Outcome::Hinted | Outcome::GaveUp => hint::help(game).unwrap_or_default(),
        Outcome::FollowedHint => t!(gauges_followed_hint),
    }
}

/// Tells what the eye would see change, and nothing of whether the spring is right.
fn placed(game: &Game, cell: Cell) -> String {
    let setup = game.board().setup();
    let fed = |is_kind: fn(&Clue) -> bool, fill, sentence: fn(usize, String) -> String| {
        let clues = setup.clues().iter().copied().filter(is_kind);
        let clues = clues.filter(|&clue| setup.feeds(cell, clue) && game.fill(clue) == fill);
        let cells = Vec::from_iter(clues.filter_map(Clue::cell));
        (!cells.is_empty()).then(|| sentence(cells.len(), phrases::cell_list(&cells, NAMED)))
    };
    let is_gauge = |clue: &Clue| matches!(clue, Clue::Gauge(_));
    let is_dry = |clue: &Clue| matches!(clue, Clue::Dry(_));
    let count = match game.fill(Clue::Total(setup.total())) {
        Fill::Short => None,
        Fill::Met => Some(t!(gauges_all_placed, unmet = board::unmet(game))),
        Fill::Over => Some(t!(gauges_too_many, total = setup.total())),
    };
    sentences([
        Some(t!(gauges_spring_placed, cell)),
        fed(is_gauge, Fill::Met, |count, cells| {
            t!(gauges_now_met, count, cells)
        }),
        fed(is_gauge, Fill::Over, |count, cells| {
            t!(gauges_now_over, count, cells)
        }),
        fed(is_dry, Fill::Over, |_, cells| t!(gauges_now_spills, cells)),
        count,
    ])
}

fn pinned(game: &Game, clue: Clue) -> String {
    let (open, placed) = (game.open_cells(clue).len(), game.springs_above(clue).len());
    let needs = usize::from(clue.asks()).saturating_sub(placed);
    let state = match game.fill(clue) {
        Fill::Short if clue.is_exact() => t!(gauges_pinned_short, needs, open),
        Fill::Short => t!(gauges_pinned_gold, open),
        Fill::Met if clue.is_exact() && open > 0 && !game.is_solved() => {
            t!(gauges_pinned_spent, open)
        }
        Fill::Met => t!(gauges_pinned_met),
        Fill::Over => t!(gauges_pinned_over, placed),
    };
    let pin = game.pins().iter().find(|pin| pin.1 == clue);
    let (slot, clue) = (pin.map_or(0, |pin| pin.0), clue::name(clue));
    sentences([t!(gauges_pinned_clue, slot, clue), state].map(Some))
}

pub fn refusal(game: &Game, refusal: Refusal) -> String {
    match refusal {
        Refusal::OffBoard => t!(basin_off_board),
        Refusal::Sea(cell) => t!(basin_is_sea, cell),
        Refusal::Shore(cell) => t!(gauges_is_shore, cell),
        Refusal::Gauge(cell) => t!(gauges_is_gauge, cell),
        Refusal::Spring(cell) => t!(gauges_is_spring, cell),
        Refusal::NoStroke => t!(basin_no_stroke),
        Refusal::NoDryLand => t!(gauges_no_dry_land),
        Refusal::NothingPinned => t!(gauges_nothing_pinned),
        Refusal::NoConclusion => t!(gauges_no_conclusion),
        Refusal::NothingToUndo => t!(basin_nothing_to_undo),
        Refusal::NothingToRedo => t!(basin_nothing_to_redo),
        Refusal::NothingToRestart => t!(basin_nothing_to_restart),
        Refusal::AlreadySolved => t!(gauges_already_solved),
        Refusal::AnswerShown => hint::help(game).unwrap_or_default(),
    }
}
