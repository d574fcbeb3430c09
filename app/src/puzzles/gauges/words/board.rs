//! The board as a whole, in words.

use game_core::Side;
use game_core::gauges::{Board, Clue, Fill, Game};

use super::{clue, sentences};
use crate::i18n::{format, phrases, t};
use crate::play::panel;
use crate::puzzles::gauges::learn;

pub fn goal(game: &Game) -> String {
    let setup = game.board().setup();
    match (game.is_solved(), setup.is_misty()) {
        (true, _) => t!(gauges_all_met),
        (false, true) => t!(gauges_goal_mist, total = setup.total()),
        (false, false) => t!(gauges_goal, total = setup.total()),
    }
}

pub fn placed(game: &Game) -> String {
    let (placed, total) = (game.springs().len(), game.board().setup().total());
    t!(gauges_placed, placed, total)
}

/// "Hard", or "Hard, in mist". A handmade board may lie between two grades.
pub fn grade(board: &Board) -> String {
    if let Some(tactic) = board.practises() {
        return t!(learn_practice_board, technique = learn::name(tactic));
    }
    let grade = board
        .grade()
        .map_or_else(|| t!(gauges_ungraded), panel::words::grade);
    match board.setup().is_misty() {
        true => t!(gauges_in_mist, grade),
        false => grade,
    }
}

pub fn new_board(board: &Board) -> String {
    t!(
        basin_new_board,
        size = board.terrain().size(),
        grade = grade(board)
    )
}

pub fn gauge_list(game: &Game) -> String {
    let sentence = |gauge: game_core::gauges::Gauge| {
        let fill = clue::fill(game.fill(Clue::Gauge(gauge)));
        Some(t!(
            gauges_listed,
            cell = gauge.cell,
            reading = gauge.reading,
            fill
        ))
    };
    match game.board().setup().gauges().count() {
        0 => t!(gauges_no_gauge),
        _ => sentences(game.board().setup().gauges().map(sentence)),
    }
}

/// How many clues on the map are short or over. A gauge on the shore counts once.
pub fn unmet(game: &Game) -> usize {
    let setup = game.board().setup();
    let is_shown = |clue: &Clue| clue.cell().and_then(|cell| setup.clue_at(cell)) == Some(*clue);
    let shown = setup.clues().iter().copied().filter(is_shown);
    shown.filter(|&clue| game.fill(clue) != Fill::Met).count()
}

pub fn summary(game: &Game) -> String {
    let (board, setup) = (game.board(), game.board().setup());
    let (size, walls, grade) = (
        board.terrain().size(),
        board.terrain().walls(),
        grade(board),
    );
    let walls = Vec::from_iter(
        Side::ALL
            .into_iter()
            .filter(|&side| walls.has(side))
            .map(phrases::side),
    );
    let land = match walls.is_empty() {
        true => t!(gauges_summary_island, size, grade),
        false => t!(
            gauges_summary_walled,
            size,
            grade,
            walls = format::list(walls)
        ),
    };
    let play = t!(
        gauges_summary_play,
        placed = placed(game),
        gauges = setup.gauges().count(),
        unmet = unmet(game),
        open = game.open_cells(Clue::Total(setup.total())).len(),
        hints = t!(gauges_hints, hints = game.hints())
    );
    sentences([land, play].map(Some))
}
