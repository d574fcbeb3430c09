//! What is to be printed, and which boards share a page.

use std::ops::Range;

use super::{Contents, Layout, Pack};
use crate::link::{self, Link, LinkError};
use crate::puzzle::Kind;
use crate::set::Set;

/// The most cells to a side whose heights can be read on a part of a page.
const LARGEST_SHARED: u8 = 12;

/// Each puzzle on a page takes room for its rules and its legend.
const MOST_PUZZLES: usize = 2;

/// A pack or a set, as it is to be laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    /// Its boards.
    pub pile: Pile,
    /// How many of them share a page.
    pub layout: Layout,
    /// Whether answer sheets follow them.
    pub has_answers: bool,
}

/// The boards of an [`Order`].
#[derive(Clone, Debug, PartialEq)]
pub enum Pile {
    /// Those of a pack.
    Pack(Contents),
    /// Those of a set.
    Set(Set),
}

impl Order {
    /// A set, two to a page and with its answers.
    pub fn of(set: Set) -> Order {
        Order {
            pile: Pile::Set(set),
            layout: Layout::Two,
            has_answers: true,
        }
    }

    /// The query, with its `?`, at which its pages are made.
    pub fn query(&self) -> String {
        let Order {
            layout,
            has_answers,
            ..
        } = *self;
        match self.pile {
            Pile::Pack(contents) => Pack::new(contents, layout, has_answers).query(),
            Pile::Set(ref set) => format!(
                "{}&set={}&boards={}&answers={}",
                Link::Pack.query(),
                set.code(),
                layout.boards(),
                u8::from(has_answers)
            ),
        }
    }

    /// The order that a query names, if it names one.
    pub fn from_query(query: &str) -> Option<Result<Order, LinkError>> {
        let of_pack = |Pack {
                           contents,
                           layout,
                           has_answers,
                       }| Order {
            pile: Pile::Pack(contents),
            layout,
            has_answers,
        };
        let of_set = |set| {
            let boards = link::value(query, "boards").and_then(|count| count.parse().ok());
            let layout = Layout::ALL
                .into_iter()
                .find(|it| Some(it.boards()) == boards);
            Order {
                pile: Pile::Set(set),
                layout: layout.unwrap_or(Layout::Two),
                has_answers: link::value(query, "answers").as_deref() != Some("0"),
            }
        };
        let set = || link::code(query, "set", link::read_set).map(|set| set.map(of_set));
        Pack::from_query(query)
            .map(|pack| pack.map(of_pack))
            .or_else(set)
    }
}

impl Layout {
    /// Which of `boards`, each a puzzle and a size, go on each page, and how that page is laid out.
    /// A large board has a page to itself, and no page has more than two puzzles.
    pub fn pages(self, boards: &[(Kind, u8)]) -> Vec<(Layout, Range<usize>)> {
        let mut pages: Vec<(Layout, Range<usize>)> = Vec::new();
        for (index, &(_, size)) in boards.iter().enumerate() {
            let layout = if size > LARGEST_SHARED {
                Layout::One
            } else {
                self
            };
            let puzzles = |from: usize| {
                let has = |kind: &&Kind| boards[from..=index].iter().any(|it| it.0 == **kind);
                Kind::ALL.iter().filter(has).count()
            };
            match pages.last_mut() {
                Some((last, range))
                    if *last == layout
                        && range.len() < layout.boards()
                        && puzzles(range.start) <= MOST_PUZZLES =>
                {
                    range.end += 1;
                }
                _ => pages.push((layout, index..index + 1)),
            }
        }
        pages
    }
}
