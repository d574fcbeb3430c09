//! A set in the making, as the saves keep it.

use serde::{Deserialize, Serialize};

use super::{AddError, Item, Set, code};
use crate::Date;
use crate::link::Link;
use crate::made::Title;
use crate::save::{Document, Moment};
use crate::source::Source;

/// What a maker has put together, which need not fit a link yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    /// As typed.
    pub title: String,
    /// As typed.
    pub author: String,
    /// Whether its link asks to be played as a guest.
    pub guest: bool,
    /// Its boards, in order.
    pub boards: Vec<Line>,
}

/// One board of an [`Outline`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Line {
    /// The query that plays it.
    pub link: String,
    /// As typed.
    pub caption: String,
    added: String,
}

/// Why an [`Outline`] has no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unready {
    /// It has no board.
    Empty,
    /// It has more than [`Set::MAX_BOARDS`].
    TooMany,
    /// Its code would be longer than [`Set::MAX_CODE`].
    TooLong,
    /// The board with this number, from 1, is damaged or comes from a later release.
    Unreadable(usize),
}

impl Document for Outline {
    const KIND: &'static str = "set";
}

impl Outline {
    /// A copy of `set`, to be changed.
    pub fn of(set: &Set, now: Moment) -> Outline {
        Outline {
            title: set.title().to_owned(),
            author: set.author().to_owned(),
            guest: false,
            boards: set.items().iter().map(|item| Line::of(item, now)).collect(),
        }
    }

    /// Exchanges two boards, if it has both.
    pub fn swap(&mut self, one: usize, other: usize) {
        if one.max(other) < self.boards.len() {
            self.boards.swap(one, other);
        }
    }

    /// Takes a board out, if it has that one.
    pub fn remove(&mut self, index: usize) -> Option<Line> {
        (index < self.boards.len()).then(|| self.boards.remove(index))
    }

    /// Puts a board back, as near to where it was as can be.
    pub fn insert(&mut self, index: usize, line: Line) {
        self.boards.insert(index.min(self.boards.len()), line);
    }

    /// Puts all of `items` at its end, or none.
    pub fn add(&mut self, items: Vec<Item>, now: Moment) -> Result<(), AddError> {
        let room = Set::MAX_BOARDS.saturating_sub(self.boards.len());
        if items.len() > room {
            return Err(AddError::Full(room));
        }
        self.boards
            .extend(items.iter().map(|item| Line::of(item, now)));
        Ok(())
    }

    /// The set as it stands.
    pub fn set(&self) -> Result<Set, Unready> {
        let items = (1..).zip(&self.boards);
        let items = items.map(|(number, line)| line.item().ok_or(Unready::Unreadable(number)));
        Set::new(&self.title, &self.author, items.collect::<Result<_, _>>()?)
    }

    /// The characters that its code takes, which may be more than [`Set::MAX_CODE`].
    pub fn length(&self) -> usize {
        let items = Vec::from_iter(self.boards.iter().filter_map(Line::item));
        code::write(&Title::new(&self.title), &Title::new(&self.author), &items).len()
    }

    /// The query to hand out.
    pub fn query(&self) -> Result<String, Unready> {
        Ok(crate::link::with_guest(self.set()?.query(), self.guest))
    }
}

impl Line {
    fn of(item: &Item, now: Moment) -> Line {
        Line {
            link: item.source.query(),
            caption: item.caption.clone(),
            added: now.date().to_string(),
        }
    }

    /// Its board, unless that cannot be read.
    pub fn source(&self) -> Option<Source> {
        Link::parse(&self.link).ok()?.source()
    }

    /// The day on which it was added.
    pub fn added(&self) -> Option<Date> {
        Date::parse(&self.added)
    }

    fn item(&self) -> Option<Item> {
        Item::new(self.source()?, &self.caption)
    }
}
