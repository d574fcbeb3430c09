//! The list of puzzles. A new one is registered here, and nowhere else in this crate.

use super::Puzzle;

/// One of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Water Path.
    Path,
    /// Villages.
    Villages,
    /// Basin.
    Basin,
    /// Gauges.
    Gauges,
}

/// Evaluates an expression with `P` standing for the [`Puzzle`] of a [`Kind`].
///
/// A program holds only the code that its own uses of this reach, which a table could not promise.
///
/// ```
/// use game_core::puzzle::{Boards, Kind};
/// use game_core::with_puzzle;
///
/// assert_eq!(with_puzzle!(Kind::Villages, P => P::LESSONS), 8);
/// ```
#[macro_export]
macro_rules! with_puzzle {
    ($kind:expr, $P:ident => $body:expr) => {
        match $kind {
            $crate::puzzle::Kind::Path => {
                type $P = $crate::path::Attempt;
                $body
            }
            $crate::puzzle::Kind::Villages => {
                type $P = $crate::villages::Game;
                $body
            }
            $crate::puzzle::Kind::Basin => {
                type $P = $crate::basin::Game;
                $body
            }
            $crate::puzzle::Kind::Gauges => {
                type $P = $crate::gauges::Game;
                $body
            }
        }
    };
}

impl Kind {
    /// In the order in which they are offered, gentlest first.
    pub const ALL: &[Kind] = &[Kind::Path, Kind::Villages, Kind::Basin, Kind::Gauges];

    /// Its [`Puzzle::KIND`].
    pub const fn name(self) -> &'static str {
        with_puzzle!(self, P => P::KIND)
    }

    /// The puzzle with this [`name`](Kind::name).
    pub fn named(name: &str) -> Option<Kind> {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// How many lessons it has.
    pub const fn lessons(self) -> u8 {
        with_puzzle!(self, P => <P as super::Boards>::LESSONS)
    }
}
