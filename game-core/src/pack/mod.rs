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
mod entry;
mod v0;

pub use draw::{Draw, DrawError, Kind};
pub use entry::{Board, Entry};

use crate::atlas::Island;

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

impl Layout {
    /// All three, roomiest first.
    pub const ALL: [Layout; 3] = [Layout::One, Layout::Two, Layout::Four];

    /// The boards on a full page.
    pub const fn boards(self) -> usize {
        self as usize
    }
}
