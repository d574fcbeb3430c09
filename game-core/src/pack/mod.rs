//! Packs of boards to print. A pack's code gives the same boards, in the same order, for ever.
//!
//! ```
//! use game_core::pack::{Contents, Draw, Kind, Layout, Pack};
//! use game_core::puzzle::Grade;
//!
//! let draw = Draw::new(Kind::Villages, &[Grade::Easy, Grade::Hard], 4, 7)?;
//! let pack = Pack::new(Contents::Drawn(draw), Layout::Two, true);
//! assert_eq!(Pack::from_code(&pack.code()), Ok(pack));
//!
//! let entries = draw.make(|_| ()).finish();
//! assert_eq!(entries[1].grade, Some(Grade::Easy));
//! assert_eq!(entries[2].grade, Some(Grade::Hard));
//! # Ok::<(), game_core::pack::DrawError>(())
//! ```

mod code;
mod draw;
mod print;
mod v0;

pub use draw::{Draw, DrawError, Kind};
pub use print::{Order, Pile};

use crate::Job;
use crate::atlas::Island;
use crate::puzzle::Grade;
use crate::set::{Item, Set};
use crate::source::Source;

/// Which boards to print, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    /// Its boards.
    pub contents: Contents,
    /// How many of them share a page. It has no say in which they are.
    pub layout: Layout,
    /// Whether answer sheets follow them.
    pub has_answers: bool,
}

/// Where a pack's boards come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A generator.
    Drawn(Draw),
    /// One island of the Atlas.
    Island(Island),
}

/// One board of a pack.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Where it comes from.
    pub source: Source,
    /// The grade that it was drawn for, if it was.
    pub grade: Option<Grade>,
}

/// How many boards share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One large board.
    One = 1,
    /// One above the other.
    Two = 2,
    /// Two by two.
    Four = 4,
}

impl Pack {
    /// A pack of these parts.
    pub const fn new(contents: Contents, layout: Layout, has_answers: bool) -> Pack {
        Pack {
            contents,
            layout,
            has_answers,
        }
    }
}

impl Contents {
    /// Chooses the boards. After each that takes work, `progress` is told how many there are.
    pub fn make(self, progress: impl FnMut(usize) + 'static) -> Job<Vec<Entry>> {
        let entry = |stop| Entry {
            source: Source::Atlas(stop),
            grade: None,
        };
        match self {
            Contents::Drawn(draw) => draw.make(progress),
            Contents::Island(island) => Job::done(island.stops().map(entry).to_vec()),
        }
    }
}

/// The boards of a pack as a set, to be played. More than a set holds make several, which are named
/// by their boards' numbers.
pub fn sets(title: &str, entries: &[Entry]) -> Vec<Set> {
    let set = |(first, some): (usize, &[Entry])| {
        let items = some
            .iter()
            .filter_map(|it| Item::new(it.source.clone(), ""));
        let title = match some.len() < entries.len() {
            true => format!("{title} {first}–{}", first + some.len() - 1),
            false => title.to_owned(),
        };
        Set::new(&title, "", items.collect()).ok()
    };
    let firsts = (1..).step_by(Set::MAX_BOARDS);
    firsts
        .zip(entries.chunks(Set::MAX_BOARDS))
        .filter_map(set)
        .collect()
}

impl Layout {
    /// All three, roomiest first.
    pub const ALL: [Layout; 3] = [Layout::One, Layout::Two, Layout::Four];

    /// The boards on a full page.
    pub const fn boards(self) -> usize {
        self as usize
    }
}
