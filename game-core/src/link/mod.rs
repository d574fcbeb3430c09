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

pub use error::LinkError;

use crate::Date;
use crate::basin::{Config, Lesson};
use crate::path::Level;
use paste::{decode, first_word, parameter, tidy};

/// Room for a message around a link with tracking parameters. Longer text is not read.
const MAX_BYTES: usize = 8192;

/// A screen of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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
    /// The level picker.
    Levels,
    /// The player's statistics.
    Stats,
    /// Settings, export and import.
    Settings,
    /// The daily boards of past days.
    Calendar,
}

impl Link {
    /// Reads a query, with or without its `?`. Unknown parameters and a fragment are ignored.
    /// `code` outranks `path`, which outranks `screen`.
    pub fn parse(query: &str) -> Result<Link, LinkError> {
        if query.len() > MAX_BYTES {
            let start = &query[..query.floor_char_boundary(MAX_BYTES)];
            return Err(match parameter(start, "code") {
                Some(_) => LinkError::CodeTooLong,
                None => LinkError::TooLong,
            });
        }
        let query = without_fragment(query);
        // Some apps encode the `=` too. A query that has one is not decoded whole, because
        // another link inside one of its values would then pass for this one.
        let query = match query.contains('=') {
            true => query.to_owned(),
            false => decode(query),
        };
        let word = |name| parameter(&query, name).map(|value| first_word(&decode(value)));
        if let Some(code) = parameter(&query, "code") {
            return code_in_link(&decode(code)).map(Link::Basin);
        }
        if let Some(level) = word("path") {
            return read_level(&level).map(Link::Practice);
        }
        let date = || {
            let date = word("date").map(|date| Date::parse(&date).ok_or(LinkError::Date));
            date.transpose()
        };
        let screen = word("screen").unwrap_or_default();
        Ok(match screen.to_ascii_lowercase().as_str() {
            "" | "menu" => Link::Menu,
            "run" => Link::Run,
            "basin" => Link::BasinHome,
            "daily-basin" => Link::DailyBasin(date()?),
            "daily-path" => Link::DailyPath(date()?),
            "lesson" => {
                let number = word("lesson").map_or(Some(1), |number| number.parse().ok());
                Link::Lesson(number.and_then(Lesson::new).ok_or(LinkError::Lesson)?)
            }
            "levels" => Link::Levels,
            "stats" => Link::Stats,
            "settings" => Link::Settings,
            "calendar" => Link::Calendar,
            _ => return Err(LinkError::Screen),
        })
    }

    /// The query with its `?`, or nothing for the menu. It ends in a letter or a digit, because
    /// chat apps drop anything else from the end of a link.
    pub fn query(&self) -> String {
        let screen = match self {
            Link::Menu => return String::new(),
            Link::Basin(config) => return format!("?code={}", config.code()),
            Link::Practice(level) => return format!("?path={}", level_name(*level)),
            Link::Run => "run",
            Link::BasinHome => "basin",
            Link::DailyBasin(_) => "daily-basin",
            Link::DailyPath(_) => "daily-path",
            Link::Lesson(_) => "lesson",
            Link::Levels => "levels",
            Link::Stats => "stats",
            Link::Settings => "settings",
            Link::Calendar => "calendar",
        };
        match self {
            Link::DailyBasin(Some(date)) | Link::DailyPath(Some(date)) => {
                format!("?screen={screen}&date={date}")
            }
            Link::Lesson(lesson) => format!("?screen={screen}&lesson={}", lesson.number()),
            _ => format!("?screen={screen}"),
        }
    }
}

/// Whether the query asks for Water Path's test tools, with `dev=1`.
pub fn has_test_tools(query: &str) -> bool {
    query.len() <= MAX_BYTES && parameter(without_fragment(query), "dev") == Some("1")
}

/// Reads a board code, alone or in a link, through blanks, invisible characters, quotes,
/// punctuation and percent-encoding. Letter case is never changed.
pub fn read_code(pasted: &str) -> Result<Config, LinkError> {
    if pasted.len() > MAX_BYTES {
        return Err(LinkError::CodeTooLong);
    }
    let text = decode(pasted);
    match parameter(&text, "code") {
        Some(value) => code_in_link(value),
        None if text.contains("://") || parameter(&text, "screen").is_some() => {
            Err(LinkError::NoCodeInLink)
        }
        None => code_alone(&tidy(&text)),
    }
}

fn without_fragment(query: &str) -> &str {
    query.split_once('#').map_or(query, |(query, _)| query)
}

/// The code may be broken across lines, or be followed by the rest of a message.
fn code_in_link(value: &str) -> Result<Config, LinkError> {
    // It may also be a whole link again, pasted after `code=` in the address bar.
    let value = parameter(value, "code").unwrap_or(value);
    code_alone(&first_word(value)).or_else(|_| code_alone(&tidy(value)))
}

fn code_alone(code: &str) -> Result<Config, LinkError> {
    match code {
        "" => Err(LinkError::NoCode),
        _ => Config::from_code(code).map_err(LinkError::Code),
    }
}

/// A level as `number-seed-version`.
pub(crate) fn level_name(level: Level) -> String {
    format!("{}-{}-{}", level.number(), level.seed(), level.version())
}

/// Reads [`level_name`], or a number alone, which is easier to type and has seed 0.
pub(crate) fn read_level(name: &str) -> Result<Level, LinkError> {
    let numbers: Option<Vec<u32>> = name.split('-').map(|part| part.parse().ok()).collect();
    let (number, seed, version) = match numbers.as_deref() {
        Some(&[number]) => (number, 0, 0),
        Some(&[number, seed, version]) => (number, seed, version),
        _ => return Err(LinkError::Level),
    };
    let level = Level::new(number, seed).ok_or(LinkError::LevelNumber)?;
    match version == u32::from(level.version()) {
        true => Ok(level),
        false => Err(LinkError::LevelVersion),
    }
}
