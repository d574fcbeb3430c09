//! What each record is called, in a progress file and after the prefix in storage.
//!
//! A name is `KIND:ID`, or a kind alone. Water Path's boards and Basin's lessons were released
//! under names of their own.

use super::Subject;
use crate::Date;
use crate::puzzle::Fault;

pub const SETTINGS: &str = "settings";
pub const LAST_BOARD: &str = "last-board";
pub const SCORES: &str = "scores";
pub const SUMMARY: &str = "summary";
pub const RUNS: &str = "run:";
pub const LEVELS: &str = "level:";
pub const DOCUMENTS: &str = "document:";
pub const DAMAGED: &str = "damaged:";

pub fn run(seed: u32) -> String {
    format!("{RUNS}{seed}")
}

pub fn level(number: u32) -> String {
    format!("{LEVELS}{number}")
}

/// The record of a puzzle's board, which is being played as the board of `daily` if that is given.
pub fn board(puzzle: &str, code: &str, daily: Option<Date>) -> String {
    match (puzzle, daily) {
        ("path", Some(date)) => format!("daily-attempt:{date}"),
        ("path", None) => format!("practice:{code}"),
        _ => format!("{puzzle}:{code}"),
    }
}

/// What the names of a puzzle's boards can begin with.
pub fn boards(puzzle: &str) -> Vec<String> {
    match puzzle {
        "path" => vec!["daily-attempt:".into(), "practice:".into()],
        _ => vec![format!("{puzzle}:")],
    }
}

pub fn days(puzzle: &str) -> String {
    format!("daily-{puzzle}:")
}

pub fn day(puzzle: &str, date: Date) -> String {
    format!("{}{date}", days(puzzle))
}

pub fn lessons(puzzle: &str) -> String {
    match puzzle {
        "basin" => "lesson:".into(),
        _ => format!("lesson-{puzzle}:"),
    }
}

pub fn lesson(puzzle: &str, number: u8) -> String {
    format!("{}{number}", lessons(puzzle))
}

/// The part of a name after its kind.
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

/// Whether it is the store's own bookkeeping, which no file carries.
pub fn is_local(name: &str) -> bool {
    name == SUMMARY || name.starts_with(DAMAGED)
}

pub fn subject(name: &str) -> Subject {
    match name.split_once(':').map_or(name, |(kind, _)| kind) {
        SETTINGS | LAST_BOARD => Subject::Settings,
        SCORES | "level" => Subject::Scores,
        "run" => Subject::Run,
        "practice" | "daily-attempt" => Subject::PathBoard,
        "basin" | "lesson" => Subject::BasinBoard,
        "document" => Subject::Document,
        kind if kind.starts_with("daily-") => Subject::Daily,
        _ => Subject::Board,
    }
}
