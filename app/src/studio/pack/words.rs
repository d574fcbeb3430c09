//! A pack in words.

use game_core::code::CodeFault;
use game_core::link::LinkError;
use game_core::pack::{Board, Contents, Draw, DrawError, Entry, Kind};

use crate::common::link_errors;
use crate::i18n::t;
use crate::play::panel;
use crate::puzzles::{atlas, basin, gauges, path, villages};

pub fn kind(kind: Kind) -> String {
    match kind {
        Kind::Basin => t!(basin_title),
        Kind::Gauges => t!(gauges_title),
        Kind::Villages => t!(common_villages),
        Kind::Path => t!(path_name),
    }
}

pub fn name(contents: Contents) -> String {
    match contents {
        Contents::Drawn(draw) => kind(draw.kind()),
        Contents::Island(island) => atlas::words::island(island),
    }
}

pub fn rules(kind: Kind) -> String {
    match kind {
        Kind::Basin => t!(pack_rules_basin),
        Kind::Gauges => t!(pack_rules_gauges),
        Kind::Villages => t!(pack_rules_villages),
        Kind::Path => t!(pack_rules_path),
    }
}

pub fn heading(number: usize, entry: &Entry) -> String {
    match entry.grade {
        Some(grade) => t!(
            pack_board_graded,
            number,
            grade = panel::words::grade(grade)
        ),
        None => t!(pack_board, number),
    }
}

pub fn goal(board: &Board) -> String {
    match board {
        Board::Basin(board) => t!(pack_goal_springs, count = board.springs().len()),
        Board::Gauges(board) if board.setup().is_misty() => {
            t!(pack_goal_springs_in_mist, count = board.setup().total())
        }
        Board::Gauges(board) => t!(pack_goal_springs, count = board.setup().total()),
        Board::Villages(board) => t!(pack_goal_par, par = board.par()),
        Board::Path(board) => t!(pack_goal_budget, budget = board.budget()),
    }
}

pub fn answer(board: &Board) -> String {
    match board {
        Board::Basin(board) => basin::paper::answer(board),
        Board::Gauges(board) => gauges::paper::answer(board),
        Board::Villages(board) => villages::paper::answer(board),
        Board::Path(board) => path::paper::answer(board),
    }
}

pub fn bad_draw(error: DrawError) -> String {
    match error {
        DrawError::NoGrade => t!(pack_no_grade),
        DrawError::Count => t!(pack_bad_count, most = Draw::MAX_BOARDS),
    }
}

pub fn bad_link(error: LinkError) -> String {
    let cause = match error {
        LinkError::Fault(CodeFault::OtherKind) => t!(pack_code_other_kind),
        LinkError::Fault(CodeFault::Impossible) => t!(pack_code_impossible),
        error => link_errors::link(error),
    };
    t!(pack_bad_link, cause)
}
