//! What is said of a board as a whole.

use game_core::Side;
use game_core::basin::{Board, Game, GoldRun};

use super::sentences;
use crate::i18n::{format, phrases, t};
use crate::play::panel;

pub fn grade(board: &Board) -> String {
    board
        .grade()
        .map_or_else(|| t!(basin_ungraded), panel::words::grade)
}

pub fn springs_left(game: &Game) -> String {
    t!(basin_springs_left, count = game.springs_left())
}

pub fn tally(game: &Game) -> String {
    t!(basin_tally, taps = game.wrong_taps(), hints = game.hints())
}

/// A sentence for each thing that is unusual about `board`.
fn caveats(board: &Board) -> impl Iterator<Item = String> + use<> {
    let springs = board.springs().len();
    let asked = board.config().map(|config| usize::from(config.springs()));
    let fewer = asked.filter(|&asked| asked != springs);
    let fewer = fewer.map(|asked| t!(basin_fewer_springs, springs, asked));
    fewer
        .into_iter()
        .chain((!board.is_unique()).then(|| t!(basin_several_answers)))
}

/// What there is to do, and anything that changes it.
pub fn goal(game: &Game) -> String {
    match game.is_solved() {
        true => t!(basin_already_solved),
        false => sentences([t!(basin_goal)].into_iter().chain(caveats(game.board()))),
    }
}

pub fn new_board(board: &Board) -> String {
    let news = t!(basin_new_board, size = board.size(), grade = grade(board));
    sentences([news].into_iter().chain(caveats(board)))
}

/// "Gold shore. North, C1 to F1 and H1. South, A9."
pub fn gold_runs(board: &Board) -> String {
    let along = |side: &[GoldRun]| {
        let runs = format::list(side.iter().map(|run| phrases::span(run.from, run.to)));
        match side[0].side {
            Side::North => t!(basin_gold_north, runs),
            Side::East => t!(basin_gold_east, runs),
            Side::South => t!(basin_gold_south, runs),
            Side::West => t!(basin_gold_west, runs),
        }
    };
    let runs = board.gold_runs();
    t!(
        basin_gold_shore,
        sides = sentences(runs.chunk_by(|a, b| a.side == b.side).map(along))
    )
}

pub fn summary(game: &Game) -> String {
    let (board, size) = (game.board(), game.board().size());
    let walls = Side::ALL
        .into_iter()
        .filter(|&side| board.walls().has(side));
    let land = match Vec::from_iter(walls.map(phrases::side)) {
        walls if walls.is_empty() => t!(basin_summary_island, size),
        walls => t!(basin_summary_walled, size, walls = format::list(walls)),
    };
    let (gold, left) = (board.target().len(), springs_left(game));
    sentences([
        land,
        t!(basin_summary_play, gold, left, tally = tally(game)),
    ])
}
