//! The kinds of record that this release knows, and the little that each puzzle adds to them.

use serde_json::Value;

use super::format::{Codec, fields, typed};
use super::record::board::{BoardRecord, LessonRecord};
use super::record::day::DayRecord;
use super::record::document::DocumentRecord;
use super::record::in_play::InPlay;
use super::record::settings::Choices;
use super::{Subject, name};
use crate::atlas::Stop;
use crate::puzzle::{BoardId, Fault, Finish, Kind, Puzzle, Shelf};
use crate::source::Source;
use crate::{Date, with_puzzle};

/// How to handle the record with this name, unless its kind is a later release's.
pub(super) fn codec(name: &str) -> Option<Codec> {
    Some(match name::shelf_of(name) {
        Some((_, Shelf::Days)) => Codec::of::<DayRecord>(Subject::Daily),
        Some((kind, Shelf::Lessons)) => Codec::of::<LessonRecord>(Subject::Board(kind)),
        Some((_, Shelf::InPlay)) => Codec::of::<InPlay>(Subject::Settings),
        Some((kind, _)) => Codec::of::<BoardRecord>(Subject::Board(kind)),
        None if name == name::SETTINGS => Codec::of::<Choices>(Subject::Settings),
        None if name.starts_with(name::DOCUMENTS) => Codec::of::<DocumentRecord>(Subject::Document),
        None => (Kind::ALL.iter()).find_map(|&kind| with_puzzle!(kind, P => P::codec(name)))?,
    })
}

/// How far a game has come.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub finish: Option<Finish>,
    pub is_over: bool,
}

impl Standing {
    pub fn of<P: Puzzle>(game: &P) -> Standing {
        Standing {
            finish: game.finish(),
            is_over: game.is_over(),
        }
    }
}

/// Gives a saved game as its board restores it, and its standing, unless it does not fit.
pub type Judge = Box<dyn Fn(&Value) -> Option<(Value, Standing)>>;

/// A puzzle's saved form, for code that is compiled once for all puzzles.
pub(super) struct Rules {
    pub is_quick: bool,
    /// The game's own fields of a record, checked against the board's id if there is one.
    pub read: fn(Option<&str>, &Value) -> Result<Value, Fault>,
    pub merge: fn(&Value, &Value, Option<&Value>) -> Result<Value, Fault>,
    pub holds: fn(&Value, &Value) -> Result<bool, Fault>,
    /// Makes a board.
    pub open: fn(&Source) -> Option<(BoardId, Judge)>,
}

pub(super) fn rules(kind: Kind) -> Rules {
    with_puzzle!(kind, P => rules_of::<P>())
}

fn rules_of<P: Puzzle>() -> Rules {
    Rules {
        is_quick: P::IS_QUICK,
        read: |id, json| {
            let saved = typed(json)?;
            id.map_or(Ok(()), |id| P::check(id, &saved))?;
            Ok(fields(&saved).into())
        },
        merge: |earlier, later, first| {
            let first = first.map(typed).transpose()?;
            Ok(fields(&P::merge(&typed(earlier)?, &typed(later)?, first.as_ref())).into())
        },
        holds: |merged, one| Ok(P::holds(&typed(merged)?, &typed(one)?)),
        open: |source| {
            let board = source.board::<P>().finish().ok()?;
            Some((P::new(board.clone()).id(), judge_of::<P>(board)))
        },
    }
}

pub fn saved<P: Puzzle>(game: &P) -> Value {
    fields(&game.save()).into()
}

pub fn restored<P: Puzzle>(board: &P::Board, json: &Value) -> Option<P> {
    P::restore(board.clone(), &typed(json).ok()?)
}

pub fn judge_of<P: Puzzle>(board: P::Board) -> Judge {
    Box::new(move |json| {
        restored::<P>(&board, json).map(|game| (saved(&game), Standing::of(&game)))
    })
}

/// The judge of a board's record, unless its board is handmade. This can be slow.
pub(super) fn judge(name: &str) -> Option<Judge> {
    let source = source_of(name)?;
    (rules(source.kind()).open)(&source).map(|(_, judge)| judge)
}

/// Where the board of a record comes from, unless it is handmade.
pub fn source_of(name: &str) -> Option<Source> {
    let ((kind, shelf), id) = (name::shelf_of(name)?, name::id(name));
    let stop = || Stop::all().find(|stop| stop.save_id() == id);
    let source = match shelf {
        Shelf::DailyBoards => Source::Daily(kind, Date::parse(id)?),
        Shelf::LessonBoards => Source::Lesson(kind, id.parse().ok()?),
        _ => match id.strip_prefix(BoardId::DAY) {
            Some(date) => Source::Daily(kind, Date::parse(date)?),
            None => (Source::coded(kind, id).ok()).or_else(|| stop().map(Source::Atlas))?,
        },
    };
    (source.kind() == kind).then_some(source)
}
