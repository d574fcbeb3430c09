//! One board of a pack.

use std::sync::Arc;

use crate::link::Link;
use crate::puzzle::{Grade, Kind};
use crate::{basin, gauges, path, villages};

/// A board of any puzzle that can be printed.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    /// It has one answer.
    Basin(Arc<basin::Board>),
    /// It has one answer.
    Gauges(Arc<gauges::Board>),
    /// It may have several networks at par.
    Villages(Arc<villages::Board>),
    /// It may have several routes within its budget.
    Path(path::Board),
}

/// A board, and what is printed beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// Its grade. A board of the Atlas may lie between two.
    pub grade: Option<Grade>,
    /// Where it is played.
    pub link: Link,
}

impl Entry {
    /// A Gauges board that no generator made, such as one of the Atlas.
    pub fn given(board: Arc<gauges::Board>, link: Link) -> Entry {
        Entry {
            grade: board.grade(),
            board: Board::Gauges(board),
            link,
        }
    }

    /// What to enter in **Board code**, if the board can be opened that way.
    pub fn code(&self) -> Option<String> {
        let source = self.link.source().filter(|it| it.kind() != Kind::Path)?;
        source.code().map(str::to_owned)
    }
}

impl Board {
    /// Whether both show the same puzzle, whatever their codes.
    pub fn same_puzzle(&self, other: &Board) -> bool {
        match (self, other) {
            (Board::Basin(one), Board::Basin(other)) => one.setup() == other.setup(),
            (Board::Gauges(one), Board::Gauges(other)) => one.setup() == other.setup(),
            (Board::Villages(one), Board::Villages(other)) => one.setup() == other.setup(),
            (Board::Path(one), Board::Path(other)) => one.same_puzzle(other),
            _ => false,
        }
    }
}
