//! Sets: boards of any puzzle, in order, under one link. That link holds no answer, and gives the
//! same boards for ever.
//!
//! ```
//! use game_core::link::Link;
//! use game_core::save::Moment;
//! use game_core::set::{Outline, gather};
//!
//! let (mut outline, now) = (Outline::default(), Moment::new(0, 0));
//! outline.title = "Friday".into();
//! for pasted in ["B0B0bgTL9", "https://example.org/?atlas=sicily-2"] {
//!     outline.add(gather(pasted, now).finish().unwrap(), now).unwrap();
//! }
//! let set = outline.set().unwrap();
//! assert_eq!(Link::parse(&set.query()), Ok(Link::Set(set.clone())));
//! assert_eq!(set.place(1).unwrap().next(), Some(format!("{}&n=2", set.query())));
//! ```

mod code;
mod gather;
pub mod lesson;
mod outline;

use std::sync::Arc;

pub use gather::{AddError, gather};
pub use outline::{Line, Outline, Unready};

use crate::link::Link;
use crate::made::{Title, one_line};
use crate::puzzle::{BoardId, Finish, Kind};
use crate::save::Store;
use crate::source::Source;

/// From one to [`Set::MAX_BOARDS`] boards, which fit a link. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Set(Arc<Parts>);

#[derive(Debug, PartialEq)]
struct Parts {
    code: String,
    title: Title,
    author: Title,
    items: Vec<Item>,
}

/// One board of a set.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    source: Source,
    caption: String,
}

/// Which board of which set.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    set: Set,
    number: usize,
}

impl Set {
    /// The most boards in a set.
    pub const MAX_BOARDS: usize = 30;

    /// The most characters in a set's code. Common hosts take a request line of 8,190 bytes, and
    /// the rest is for the site's address, other parameters and a mail scanner's wrapping.
    pub const MAX_CODE: usize = 6000;

    /// A set of these parts, if they are neither too few nor too many.
    pub fn new(title: &str, author: &str, items: Vec<Item>) -> Result<Set, Unready> {
        let (title, author) = (Title::new(title), Title::new(author));
        let code = code::write(&title, &author, &items);
        match items.len() {
            0 => Err(Unready::Empty),
            count if count > Set::MAX_BOARDS => Err(Unready::TooMany),
            _ if code.len() > Set::MAX_CODE => Err(Unready::TooLong),
            _ => Ok(Set(Arc::new(Parts {
                code,
                title,
                author,
                items,
            }))),
        }
    }

    /// What its maker calls it, which may be nothing.
    pub fn title(&self) -> &str {
        self.0.title.as_str()
    }

    /// Who its maker says they are, which may be nobody.
    pub fn author(&self) -> &str {
        self.0.author.as_str()
    }

    /// Its boards, in order.
    pub fn items(&self) -> &[Item] {
        &self.0.items
    }

    /// All of it as text, with a version and a check. A built-in set has a name instead.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The query of its overview, with its `?`.
    pub fn query(&self) -> String {
        format!("?set={}", self.code())
    }

    /// Each of its boards, as played in it.
    pub fn places(&self) -> impl Iterator<Item = Source> {
        (1..).map_while(|number| self.place(number))
    }

    /// Its board with this number, counted from 1.
    pub fn place(&self, number: usize) -> Option<Source> {
        let set = self.clone();
        (1..=self.items().len())
            .contains(&number)
            .then_some(Source::InSet(Place { set, number }))
    }
}

impl Store {
    /// How a board of a set went, if it is solved. That is the board's one result, however it was
    /// reached.
    pub fn finish_of(&self, kind: Kind, id: &BoardId) -> Option<Finish> {
        match id {
            BoardId::Code(code) => Some(self.board_result(kind.name(), code)?.finish),
            BoardId::Lesson(_) | BoardId::Unsaved => None,
        }
    }
}

impl Item {
    /// The most characters in a caption.
    pub const MAX_CAPTION: usize = 140;

    /// An item, if `source` names one board for ever and for everyone: by its code, in the Atlas or
    /// by hand. A handmade board's title is its caption, unless it is given another.
    pub fn new(source: Source, caption: &str) -> Option<Item> {
        let mut caption = one_line(caption, Item::MAX_CAPTION);
        let source = match source {
            Source::Code(..) | Source::Atlas(_) => source,
            Source::Made(envelope) | Source::Trial(envelope) => {
                if caption.is_empty() {
                    caption = envelope.title().as_str().to_owned();
                }
                Source::Made(envelope.untitled())
            }
            _ => return None,
        };
        Some(Item { source, caption })
    }

    /// The board, apart from its set.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// What its maker says of it: one line of plain text, which may be empty.
    pub fn caption(&self) -> &str {
        &self.caption
    }
}

impl Place {
    /// The set.
    pub fn set(&self) -> &Set {
        &self.set
    }

    /// The board's number, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The board.
    pub fn item(&self) -> &Item {
        &self.set.items()[self.number - 1]
    }

    /// The next board, or after the last the overview, which has the result.
    pub fn next(&self) -> Link {
        let next = self.set.place(self.number + 1);
        next.map_or_else(|| Link::Set(self.set.clone()), Link::Play)
    }
}
