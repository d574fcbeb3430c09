//! What each record is called, in a progress file and after the prefix in storage.
//!
//! A name is `STEM:ID`, or a stem alone.

use crate::puzzle::{BoardId, Fault, Kind, Puzzle, Shelf};
use crate::{Date, with_puzzle};

pub const SETTINGS: &str = "settings";
pub const SUMMARY: &str = "summary";
pub const DOCUMENTS: &str = "document:";
pub const DAMAGED: &str = "damaged:";

const SHELVES: [(Shelf, &str); 6] = [
    (Shelf::Boards, ""),
    (Shelf::DailyBoards, ""),
    (Shelf::Days, "daily-"),
    (Shelf::Lessons, "lesson-"),
    (Shelf::LessonBoards, "moves-"),
    (Shelf::InPlay, "in-play-"),
];

/// The stem of a shelf's names, in two parts.
fn stem(kind: &str, shelf: Shelf) -> [&str; 2] {
    let own = Kind::named(kind).map_or(&[][..], |kind| with_puzzle!(kind, P => P::SHELVES));
    match own.iter().find(|&&(other, _)| other == shelf) {
        Some(&(_, stem)) => [stem, ""],
        None => [SHELVES[shelf as usize].1, kind],
    }
}

/// The puzzle and the shelf that a record belongs to.
pub fn shelf_of(name: &str) -> Option<(Kind, Shelf)> {
    let own = name.split_once(':').map_or(name, |(stem, _)| stem);
    Kind::ALL.iter().find_map(|&kind| {
        let (shelf, _) = SHELVES.into_iter().find(|&(shelf, _)| {
            let [head, tail] = stem(kind.name(), shelf);
            own.strip_prefix(head) == Some(tail)
        })?;
        Some((kind, shelf))
    })
}

pub fn on(shelf: Shelf, kind: &str, id: &dyn std::fmt::Display) -> String {
    format!("{}:{id}", stem(kind, shelf).concat())
}

/// The record of a board, which is being played as the board of `daily` if that is given.
pub fn board(kind: &str, id: &BoardId, daily: Option<Date>) -> Option<String> {
    Some(match (id, daily.filter(|_| dates_its_dailies(kind))) {
        (BoardId::Unsaved, _) => return None,
        (BoardId::Lesson(number), _) => on(Shelf::LessonBoards, kind, number),
        (BoardId::Code(_), Some(date)) => on(Shelf::DailyBoards, kind, &date),
        (BoardId::Code(code), None) => on(Shelf::Boards, kind, code),
    })
}

/// What the names of a puzzle's boards can begin with, lessons apart.
pub fn boards(kind: &str) -> Vec<String> {
    let dailies = dates_its_dailies(kind).then_some(Shelf::DailyBoards);
    let shelves = [Shelf::Boards].into_iter().chain(dailies);
    shelves.map(|shelf| on(shelf, kind, &"")).collect()
}

fn dates_its_dailies(kind: &str) -> bool {
    stem(kind, Shelf::DailyBoards) != ["", kind]
}

pub fn in_play(kind: Kind) -> String {
    stem(kind.name(), Shelf::InPlay).concat()
}

/// The part of a name after its stem.
pub fn id(name: &str) -> &str {
    name.split_once(':').map_or("", |(_, id)| id)
}

/// The id as a number, spelt in the one way that it is written, so that no record has two names.
pub fn number(name: &str) -> Result<u32, Fault> {
    let number = id(name).parse::<u32>().ok();
    number
        .filter(|number| number.to_string() == id(name))
        .ok_or(Fault::Damaged)
}

/// Whether it is the store's own bookkeeping, which is no record.
pub fn is_local(name: &str) -> bool {
    name == SUMMARY || name.starts_with(DAMAGED) || name.starts_with(super::disk::PACKED)
}
