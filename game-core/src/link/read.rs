//! From a query, a code or a whole message to the screen that it means.

use super::paste::{after_label, code_in_value, decode, parameter, tidy};
use super::query::{MAX_BYTES, Query};
use super::{Link, LinkError, asks_for_guest, grade_name, lesson_screen, parameter_of, with_guest};
use crate::Month;
use crate::atlas::Stop;
use crate::basin::{self, CodeError, Config};
use crate::code::CodeFault;
use crate::gauges::Tactic;
use crate::made::{Envelope, ReadError};
use crate::pack::Pack;
use crate::puzzle::{Boards, Grade, Kind};
use crate::set::Set;
use crate::source::Source;

impl Link {
    /// Reads a query, with or without its `?`. Unknown parameters and a fragment are ignored.
    /// `code` outranks `path`, which outranks other puzzles' codes, which outrank `screen`.
    pub fn parse(text: &str) -> Result<Link, LinkError> {
        let query = Query::new(text)?;
        let link = Link::read(&query, text)?;
        let is_tiny = query.word("tiny").is_some_and(|word| word == "1");
        let tiny = link.source().filter(|_| is_tiny);
        Ok(tiny.map_or(link, |board| Source::Tiny(Box::new(board)).into()))
    }

    fn read(query: &Query, text: &str) -> Result<Link, LinkError> {
        for kind in basin_first() {
            if let Some(source) = query.code(parameter_of(kind), |code| Source::coded(kind, code)) {
                return source.map(Link::from);
            }
        }
        if let Some(stop) = query.optional("atlas", Stop::parse, LinkError::Stop)? {
            return Ok(Source::Atlas(stop).into());
        }
        let screen = query.word("screen").unwrap_or_default();
        if screen.is_empty()
            && let Some(set) = query.code("set", read_set).transpose()?
        {
            return match query.number("n", LinkError::Place)? {
                Some(number) => set.place(number).map(Link::Play).ok_or(LinkError::Place),
                None => Ok(Link::Set(set)),
            };
        }
        Ok(match screen.to_ascii_lowercase().as_str() {
            "" | "made" if query.word("board").is_some() => {
                let envelope = Envelope::parse(text).map_err(LinkError::Made)?;
                Link::Play(match query.word("from").as_deref() {
                    Some("workshop") => Source::Trial(envelope),
                    _ => Source::Made(envelope),
                })
            }
            "made" => return Err(LinkError::Made(ReadError::NoBoard)),
            "" | "menu" => Link::Menu,
            "run" => Source::Run.into(),
            "workshop" => Link::Workshop,
            "pack" => Link::Pack,
            "sets" => {
                let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-';
                let id = query
                    .word("edit")
                    .filter(|id| !id.is_empty() && id.chars().all(is_plain));
                id.map_or(Link::Sets, Link::SetEditor)
            }
            "atlas" => Link::Atlas,
            "practise" => {
                let tactic = query.optional("technique", Tactic::parse, LinkError::Technique)?;
                Link::Practise(tactic.unwrap_or(Tactic::Nested))
            }
            "levels" => match query.number("page", LinkError::Page)? {
                Some(0) => return Err(LinkError::Page),
                page => page.map_or(Link::Levels, Link::LevelPage),
            },
            "stats" => Link::Stats,
            "settings" => Link::Settings,
            "calendar" => {
                let month = query.optional("month", Month::parse, LinkError::Month)?;
                let day = query.date()?.map(Link::CalendarDay);
                day.or(month.map(Link::Month)).unwrap_or(Link::Calendar)
            }
            screen => puzzle_screen(screen, query)?,
        })
    }

    /// The board that one parameter names by a code, or in the Atlas.
    pub(crate) fn board_at(name: &str, value: &str) -> Option<Source> {
        match basin_first().find(|&kind| parameter_of(kind) == name) {
            Some(kind) => Source::coded(kind, value).ok(),
            None => Stop::parse(value)
                .filter(|_| name == "atlas")
                .map(Source::Atlas),
        }
    }
}

pub(crate) fn read_set(code: &str) -> Result<Set, LinkError> {
    Set::from_code(code).map_err(LinkError::Set)
}

fn puzzle_screen(screen: &str, query: &Query) -> Result<Link, LinkError> {
    if let Some(kind) = Kind::named(screen) {
        let asked = query.word("grade").unwrap_or_default();
        let is_asked = |&grade: &Grade| grade_name(grade).eq_ignore_ascii_case(&asked);
        let grade = Grade::ALL.into_iter().find(is_asked);
        return Ok(grade.map_or(Link::Home(kind), |grade| Link::Fresh(kind, grade)));
    }
    if let Some(kind) = screen.strip_prefix("daily-").and_then(Kind::named) {
        let daily = query.date()?.map(|date| Source::Daily(kind, date).into());
        return Ok(daily.unwrap_or(Link::Today(kind)));
    }
    let kind = basin_first().find(|&kind| lesson_screen(kind) == screen);
    let kind = kind.ok_or(LinkError::Screen)?;
    match query.number("lesson", LinkError::Lesson)?.unwrap_or(1) {
        number if (1..=kind.lessons()).contains(&number) => Ok(Source::Lesson(kind, number).into()),
        _ => Err(LinkError::Lesson),
    }
}

fn basin_first() -> impl Iterator<Item = Kind> {
    let others = Kind::ALL.iter().filter(|&&kind| kind != Kind::Basin);
    [Kind::Basin].into_iter().chain(others.copied())
}

/// Reads the code of any board, pack or set, any link, or a message that holds one of those. It gives the
/// query to go to, which is never the menu's.
///
/// ```
/// use game_core::link::read_any;
///
/// assert_eq!(read_any("Try B0B0bgTL9, it is fun")?, "?code=B0B0bgTL9");
/// assert_eq!(read_any("See https://example.org/?atlas=sicily-2.")?, "?atlas=sicily-2");
/// # Ok::<(), game_core::link::LinkError>(())
/// ```
pub fn read_any(pasted: &str) -> Result<String, LinkError> {
    if pasted.len() > MAX_BYTES {
        return Err(LinkError::CodeTooLong);
    }
    let mut error = None;
    for text in super::decodings(pasted) {
        // A link that a redirector has wrapped is read in a later round.
        let starts = text.match_indices('?').map(|(start, _)| start);
        for query in starts.chain([0]).map(|start| &text[start..]) {
            let flagged = |plain| with_guest(plain, asks_for_guest(query));
            match Link::parse(query) {
                Ok(Link::Menu) => {}
                Ok(Link::Pack) if let Some(pack) = Pack::from_query(query) => {
                    return Ok(flagged(pack?.query()));
                }
                Ok(link) => return Ok(flagged(link.tidied(query))),
                Err(cause) => _ = error.get_or_insert(cause),
            }
        }
    }
    if let Some(error) = error.or(pasted.contains("://").then_some(LinkError::NoCodeInLink)) {
        return Err(error);
    }
    // Half of all words of nine letters are Basin codes, so a word of a message must be unlike prose.
    let is_odd =
        |word: &&str| word.len() > 8 && word.chars().skip(1).any(|c| c.is_ascii_uppercase());
    let mut words = pasted.split_whitespace().filter(is_odd);
    bare_code(pasted).or_else(|error| words.find_map(|word| bare_code(word).ok()).ok_or(error))
}

/// The query of a code of any kind, or what is wrong with the kind that it was meant to be.
fn bare_code(text: &str) -> Result<String, LinkError> {
    let board = |kind| read_pasted(text, "code", |code| Source::coded(kind, code));
    let boards = basin_first().map(|kind| board(kind).map(|source| source.query()));
    let pack = read_pasted(text, "pack", Pack::from_code).map(|pack| pack.query());
    let set = read_pasted(text, "set", read_set).map(|set| set.query());
    let made = Envelope::parse(text).map(|envelope| envelope.query());
    let readings = Vec::from_iter(boards.chain([pack, set, made.map_err(LinkError::Made)]));
    // A Basin code may begin with any letter, but the others are never of its length.
    let is_other_length = matches!(readings[0], Err(LinkError::Code(CodeError::Length(10..))));
    let is_meant = |reading: &&Result<String, LinkError>| match reading {
        Err(LinkError::Fault(CodeFault::OtherKind) | LinkError::Made(ReadError::NoBoard)) => false,
        Err(LinkError::Set(CodeFault::OtherKind | CodeFault::Character(_))) => false,
        Err(LinkError::Fault(_) | LinkError::Made(_) | LinkError::Set(_)) => is_other_length,
        _ => false,
    };
    let best = readings.iter().find(|reading| reading.is_ok());
    let best = best.or_else(|| readings.iter().find(is_meant));
    best.unwrap_or(&readings[0]).clone()
}

/// Reads a Basin code as [`read_pasted`] reads any.
pub fn read_code(pasted: &str) -> Result<Config, LinkError> {
    read_pasted(pasted, "code", basin::Game::read_code)
}

/// What `read` makes of a pasted code: alone, after a label, or in a link as the parameter `name`.
/// It sees through blanks, invisible characters, quotes, punctuation and percent-encoding. Letter
/// case is never changed.
pub fn read_pasted<T, E: Into<LinkError>>(
    pasted: &str,
    name: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<T, LinkError> {
    if pasted.len() > MAX_BYTES {
        return Err(LinkError::CodeTooLong);
    }
    let text = decode(pasted);
    let code = match parameter(&text, name) {
        Some(value) => code_in_value(value, name, read),
        None if text.contains("://") || parameter(&text, "screen").is_some() => {
            return Err(LinkError::NoCodeInLink);
        }
        None => read(&tidy(&text)).or_else(|error| {
            after_label(&text).map_or(Err(error), |rest| code_in_value(rest, name, read))
        }),
    };
    code.map_err(Into::into)
}
