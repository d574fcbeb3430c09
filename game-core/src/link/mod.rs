//! Every screen as a query on the site's root, and codes as people paste them.
//!
//! ```
//! use game_core::link::{self, Link};
//!
//! let config = link::read_code(" “B0B0bgTL9”.\n")?;
//! assert_eq!(Link::Basin(config).query(), "?code=B0B0bgTL9");
//! assert_eq!(Link::parse("?from=chat&code=B0B0bgTL9#top")?, Link::Basin(config));
//! # Ok::<(), link::LinkError>(())
//! ```

mod error;
mod paste;
mod query;

pub use error::LinkError;
pub(crate) use paste::decodings;

use crate::atlas::Stop;
use crate::basin::{Config, Lesson};
use crate::gauges;
use crate::path::{Level, NameError};
use crate::villages;
use crate::{Date, Month};
use paste::{after_label, code_in_value, decode, parameter, tidy};
use query::{MAX_BYTES, Query};

/// A screen of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The main menu.
    Menu,
    /// The player's own Water Path run.
    Run,
    /// One Basin board.
    Basin(Config),
    /// Basin, on a board of the app's choosing.
    BasinHome,
    /// One Water Path level, without lives or score.
    Practice(Level),
    /// The Basin board of a date, or of today.
    DailyBasin(Option<Date>),
    /// The Water Path board of a date, or of today.
    DailyPath(Option<Date>),
    /// A Basin lesson.
    Lesson(Lesson),
    /// One Gauges board.
    Gauges(gauges::Code),
    /// Gauges, on a board of the app's choosing.
    GaugesHome,
    /// The Gauges board of a date, or of today.
    DailyGauges(Option<Date>),
    /// One Villages board.
    Villages(villages::Config),
    /// Villages, on a board of the app's choosing.
    VillagesHome,
    /// The Villages board of a date, or of today.
    DailyVillages(Option<Date>),
    /// A Villages lesson.
    VillagesLesson(villages::Lesson),
    /// The level picker.
    Levels,
    /// The player's statistics.
    Stats,
    /// Settings, export and import.
    Settings,
    /// The daily boards of this month.
    Calendar,
    /// The daily boards of one month.
    Month(Month),
    /// The calendar, open at one day.
    CalendarDay(Date),
    /// One page of the level picker, counted from 1.
    LevelPage(u32),
    /// A handmade board, which is in the rest of the query.
    Made,
    /// The editor of boards.
    Workshop,
    /// Boards to print.
    Pack,
    /// The islands of the Atlas.
    Atlas,
    /// One board of the Atlas.
    AtlasStop(Stop),
}

impl Link {
    /// Reads a query, with or without its `?`. Unknown parameters and a fragment are ignored.
    /// `code` outranks `path`, which outranks other puzzles' codes, which outrank `screen`.
    pub fn parse(query: &str) -> Result<Link, LinkError> {
        let query = Query::new(query)?;
        if let Some(config) = query.code("code", basin_code) {
            return config.map(Link::Basin);
        }
        if let Some(level) = query.word("path") {
            return read_level(&level).map(Link::Practice);
        }
        if let Some(code) = query.code("gauges", str::parse) {
            return Ok(Link::Gauges(code?));
        }
        if let Some(config) = query.code("villages", villages::Config::from_code) {
            return Ok(Link::Villages(config?));
        }
        if let Some(stop) = query.optional("atlas", Stop::parse, LinkError::Stop)? {
            return Ok(Link::AtlasStop(stop));
        }
        let screen = query.word("screen").unwrap_or_default();
        Ok(match screen.to_ascii_lowercase().as_str() {
            "" if query.word("board").is_some() => Link::Made,
            "made" => Link::Made,
            "workshop" => Link::Workshop,
            "pack" => Link::Pack,
            "" | "menu" => Link::Menu,
            "run" => Link::Run,
            "basin" => Link::BasinHome,
            "daily-basin" => Link::DailyBasin(query.date()?),
            "daily-path" => Link::DailyPath(query.date()?),
            "lesson" => {
                let number = query.number("lesson", LinkError::Lesson)?.unwrap_or(1);
                Link::Lesson(Lesson::new(number).ok_or(LinkError::Lesson)?)
            }
            "atlas" => Link::Atlas,
            "gauges" => Link::GaugesHome,
            "daily-gauges" => Link::DailyGauges(query.date()?),
            "villages" => Link::VillagesHome,
            "daily-villages" => Link::DailyVillages(query.date()?),
            "villages-lesson" => {
                let number = query.number("lesson", LinkError::Lesson)?.unwrap_or(1);
                Link::VillagesLesson(villages::Lesson::new(number).ok_or(LinkError::Lesson)?)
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
            _ => return Err(LinkError::Screen),
        })
    }

    /// The query with its `?`, or nothing for the menu. It ends in a letter or a digit, because
    /// chat apps drop anything else from the end of a link.
    pub fn query(&self) -> String {
        let screen = |name| format!("?screen={name}");
        let daily = |kind, date| match date {
            Some(date) => format!("?screen=daily-{kind}&date={date}"),
            None => format!("?screen=daily-{kind}"),
        };
        match *self {
            Link::Menu => String::new(),
            Link::Run => screen("run"),
            Link::Basin(config) => format!("?code={}", config.code()),
            Link::BasinHome => screen("basin"),
            Link::Practice(level) => format!("?path={}", level.name()),
            Link::DailyBasin(date) => daily("basin", date),
            Link::DailyPath(date) => daily("path", date),
            Link::Lesson(lesson) => format!("?screen=lesson&lesson={}", lesson.number()),
            Link::Gauges(code) => format!("?gauges={code}"),
            Link::Atlas => screen("atlas"),
            Link::AtlasStop(stop) => format!("?atlas={stop}"),
            Link::GaugesHome => screen("gauges"),
            Link::DailyGauges(date) => daily("gauges", date),
            Link::Villages(config) => format!("?villages={}", config.code()),
            Link::VillagesHome => screen("villages"),
            Link::DailyVillages(date) => daily("villages", date),
            Link::VillagesLesson(lesson) => {
                format!("?screen=villages-lesson&lesson={}", lesson.number())
            }
            Link::Levels => screen("levels"),
            Link::LevelPage(page) => format!("?screen=levels&page={page}"),
            Link::Stats => screen("stats"),
            Link::Settings => screen("settings"),
            Link::Calendar => screen("calendar"),
            Link::CalendarDay(date) => format!("?screen=calendar&date={date}"),
            Link::Month(month) => format!("?screen=calendar&month={month}"),
            Link::Made => screen("made"),
            Link::Workshop => screen("workshop"),
            Link::Pack => screen("pack"),
        }
    }

    /// The plain form of `query`, which led to this link. That is [`Link::query`], except on the
    /// screens that read more from their address, which keep all of it.
    pub fn tidied(&self, query: &str) -> String {
        let rest = query.trim_start_matches('?');
        match self {
            Link::Made => format!("?{rest}"),
            Link::Workshop | Link::Pack => (rest.split_terminator('&'))
                .filter(|part| !part.starts_with("screen"))
                .fold(self.query(), |query, part| query + "&" + part),
            _ => self.query(),
        }
    }
}

/// The value of one parameter of a query, tidied. A [`Link`] is `Copy`, so a screen that needs
/// something long, such as a handmade board, reads it with this.
pub fn value(query: &str, name: &str) -> Option<String> {
    Query::new(query).ok()?.word(name)
}

/// What `read` makes of the code in one parameter of a query, if it has that parameter.
pub(crate) fn code<T, E: Into<LinkError>>(
    query: &str,
    name: &str,
    read: impl Fn(&str) -> Result<T, E>,
) -> Option<Result<T, LinkError>> {
    match Query::new(query) {
        Ok(query) => query.code(name, read),
        Err(error) => Some(Err(error)),
    }
}

/// Whether a query or a link has the parameter `name`, however often it was encoded.
pub(crate) fn has_parameter(text: &str, name: &str) -> bool {
    parameter(&decode(text), name).is_some()
}

/// Whether the query asks for Water Path's test tools, with `dev=1`.
pub fn has_test_tools(query: &str) -> bool {
    value(query, "dev").is_some_and(|value| value == "1")
}

/// Reads a Basin code as [`read_pasted`] reads any.
pub fn read_code(pasted: &str) -> Result<Config, LinkError> {
    read_pasted(pasted, "code", basin_code)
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

fn basin_code(code: &str) -> Result<Config, LinkError> {
    match code {
        "" => Err(LinkError::NoCode),
        _ => Ok(Config::from_code(code)?),
    }
}

fn read_level(name: &str) -> Result<Level, LinkError> {
    Level::parse(name).map_err(|error| match error {
        NameError::Spelling => LinkError::Level,
        NameError::Number => LinkError::LevelNumber,
        NameError::Version => LinkError::LevelVersion,
    })
}
