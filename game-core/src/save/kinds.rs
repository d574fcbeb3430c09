//! The kinds of record that this release knows, and so can check and merge on an import.

use super::format::{self, Codec};
use super::name;
use super::record::board::{BoardRecord, LessonRecord};
use super::record::day::DayRecord;
use super::record::document::DocumentRecord;
use super::record::run::RunRecord;
use super::record::scores::{LevelRecord, Scores};
use super::record::settings::{Choices, LastBoard};
use crate::path::{Attempt, Board};
use crate::puzzle::{BoardId, Fault, Puzzle};

/// Every puzzle, with the records of its boards.
const PUZZLES: &[(&str, Codec)] = &[
    (Attempt::KIND, PATH_BOARD),
    puzzle::<crate::basin::Game>(),
    puzzle::<crate::gauges::Game>(),
    puzzle::<crate::villages::Game>(),
];

const fn puzzle<P: Puzzle>() -> (&'static str, Codec) {
    (P::KIND, Codec::of::<BoardRecord<P>>())
}

/// Water Path's boards are quick to make, so its records are checked against them at once. Those
/// of other puzzles are checked when their board is opened.
const PATH_BOARD: Codec = Codec {
    verify: |name, json| {
        let record: BoardRecord<Attempt> = format::read(name, json)?;
        let board = Board::new(record.game.level()?);
        let fits =
            BoardId::is_handmade(name::id(name)) || Attempt::restore(board, &record.game).is_some();
        Fault::unless(fits).map(|()| format::write(&record))
    },
    ..Codec::of::<BoardRecord<Attempt>>()
};

/// How to handle the record with this name, unless its kind is a later release's.
pub(super) fn codec(record: &str) -> Option<Codec> {
    let is = |start: &str| record.starts_with(start);
    match record {
        name::SETTINGS => Some(Codec::of::<Choices>()),
        name::LAST_BOARD => Some(Codec::of::<LastBoard>()),
        name::SCORES => Some(Codec::of::<Scores>()),
        _ if is(name::RUNS) => Some(Codec::of::<RunRecord>()),
        _ if is(name::LEVELS) => Some(Codec::of::<LevelRecord>()),
        _ if is(name::DOCUMENTS) => Some(Codec::of::<DocumentRecord>()),
        _ => PUZZLES.iter().find_map(|&(puzzle, board)| {
            if is(&name::days(puzzle)) {
                Some(Codec::of::<DayRecord>())
            } else if is(&name::lessons(puzzle)) {
                Some(Codec::of::<LessonRecord>())
            } else {
                name::boards(puzzle)
                    .iter()
                    .any(|start| is(start))
                    .then_some(board)
            }
        }),
    }
}
