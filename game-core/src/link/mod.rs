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
mod read;
mod settle;

pub use error::LinkError;
pub(crate) use paste::decodings;
pub(crate) use read::read_set;
pub use read::{read_any, read_code, read_pasted};

use crate::basin::Config;
use crate::gauges::Tactic;
use crate::puzzle::{Grade, Kind};
use crate::set::Set;
use crate::source::Source;
use crate::{Date, Month};
use paste::{decode, parameter};
use query::Query;

/// A screen of the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    /// The main menu.
    Menu,
    /// One Basin board. It alone has the site's own `?code=`, which outranks all else.
    Basin(Config),
    /// Any other board. Make it with `Link::from`, and read either with [`Link::source`].
    Play(Source),
    /// A puzzle, on the board that the player left it at.
    Home(Kind),
    /// A puzzle's board of today.
    Today(Kind),
    /// A new board of a grade.
    Fresh(Kind, Grade),
    /// A new Gauges board that turns on one technique.
    Practise(Tactic),
    /// The level picker.
    Levels,
    /// One page of the level picker, counted from 1.
    LevelPage(u32),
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
    /// The editor of boards.
    Workshop,
    /// Boards to print.
    Pack,
    /// The sets that the player has made.
    Sets,
    /// One of those, by the id that it is kept under, which may be a new one.
    SetEditor(String),
    /// The overview of a set.
    Set(Set),
    /// The islands of the Atlas.
    Atlas,
}

impl From<Source> for Link {
    fn from(source: Source) -> Link {
        let code = source.code().filter(|_| source.kind() == Kind::Basin);
        let config = code.and_then(|code| Config::from_code(code).ok());
        config.map_or(Link::Play(source), Link::Basin)
    }
}

impl Link {
    /// The one board that it names, if it does.
    pub fn source(&self) -> Option<Source> {
        match self {
            Link::Basin(config) => Some(Source::Code(Kind::Basin, config.code())),
            Link::Play(source) => Some(source.clone()),
            _ => None,
        }
    }

    /// The link that stands for all those of its screen. One screen serves all codes of a puzzle,
    /// so that its controls keep focus from board to board.
    pub fn screen(&self) -> Link {
        match *self {
            Link::Basin(_) => Link::Home(Kind::Basin),
            Link::Play(Source::Code(kind, _)) | Link::Fresh(kind, _) => Link::Home(kind),
            Link::Practise(_) => Link::Home(Kind::Gauges),
            Link::Month(_) | Link::CalendarDay(_) => Link::Calendar,
            _ => self.clone(),
        }
    }

    /// The query with its `?`, or nothing for the menu. It ends in a letter or a digit, because
    /// chat apps drop anything else from the end of a link.
    pub fn query(&self) -> String {
        let screen = |name: &str| format!("?screen={name}");
        let daily = |kind: Kind| screen("daily-") + kind.name();
        match *self {
            Link::Menu => String::new(),
            Link::Basin(config) => format!("?code={}", config.code()),
            Link::Play(ref source) => match *source {
                Source::Code(kind, ref code) => format!("?{}={code}", parameter_of(kind)),
                Source::Daily(kind, date) => format!("{}&date={date}", daily(kind)),
                Source::Lesson(kind, n) => format!("?screen={}&lesson={n}", lesson_screen(kind)),
                Source::Atlas(stop) => format!("?atlas={stop}"),
                Source::Made(ref envelope) => envelope.query(),
                Source::Trial(ref envelope) => envelope.query() + "&from=workshop",
                Source::Tiny(ref board) => board.query() + "&tiny=1",
                Source::InSet(ref place) => format!("{}&n={}", place.set().query(), place.number()),
                Source::Run => screen("run"),
            },
            Link::Home(kind) => screen(kind.name()),
            Link::Today(kind) => daily(kind),
            Link::Fresh(kind, grade) => screen(kind.name()) + "&grade=" + grade_name(grade),
            Link::Practise(tactic) => screen("practise") + "&technique=" + tactic.key(),
            Link::Levels => screen("levels"),
            Link::LevelPage(page) => format!("?screen=levels&page={page}"),
            Link::Stats => screen("stats"),
            Link::Settings => screen("settings"),
            Link::Calendar => screen("calendar"),
            Link::CalendarDay(date) => format!("?screen=calendar&date={date}"),
            Link::Month(month) => format!("?screen=calendar&month={month}"),
            Link::Workshop => screen("workshop"),
            Link::Pack => screen("pack"),
            Link::Sets => screen("sets"),
            Link::SetEditor(ref id) => screen("sets&edit=") + id,
            Link::Set(ref set) => set.query(),
            Link::Atlas => screen("atlas"),
        }
    }

    /// The plain form of `query`, which led to this link. That is [`Link::query`], except on the
    /// screens that read more from their address, which keep all of it.
    pub fn tidied(&self, query: &str) -> String {
        let rest = query.trim_start_matches('?');
        match self {
            Link::Workshop | Link::Pack => (rest.split_terminator('&'))
                .filter(|part| !part.starts_with("screen") && !asks_for_guest(part))
                .fold(self.query(), |query, part| query + "&" + part),
            _ => self.query(),
        }
    }
}

/// The value of one parameter of a query, tidied. It is for what a [`Link`] does not hold.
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

/// Whether a query has `guest=1`, which keeps the visit apart from the device's progress.
pub fn asks_for_guest(query: &str) -> bool {
    value(query, "guest").is_some_and(|value| value == "1")
}

/// `query`, made to ask for a guest if `is_asked`.
pub fn with_guest(query: String, is_asked: bool) -> String {
    match is_asked && !asks_for_guest(&query) {
        true if query.is_empty() => "?guest=1".into(),
        true => query + "&guest=1",
        false => query,
    }
}

/// The parameter that holds a puzzle's codes. Basin's links were released without its name.
fn parameter_of(kind: Kind) -> &'static str {
    match kind {
        Kind::Basin => "code",
        _ => kind.name(),
    }
}

fn lesson_screen(kind: Kind) -> String {
    match kind {
        Kind::Basin => "lesson".to_owned(),
        _ => format!("{}-lesson", kind.name()),
    }
}

fn grade_name(grade: Grade) -> &'static str {
    ["easy", "medium", "hard"][grade as usize]
}
