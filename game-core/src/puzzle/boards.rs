//! How the boards of a puzzle come into being.

use super::Grade;
use crate::basin::{Axis, Locks};
use crate::link::{Link, LinkError};
use crate::source::Source;
use crate::{Date, Job};

/// The half of a [`Puzzle`](super::Puzzle) that names, makes and chooses its boards.
pub trait Boards: 'static {
    /// What is played on. It should be cheap to clone.
    type Board: Clone + Send + Sync + 'static;

    /// What names one generated board.
    type Code: Copy + 'static;

    /// How many lessons there are.
    const LESSONS: u8 = 0;

    /// Reads exactly what [`Boards::write_code`] writes.
    fn read_code(text: &str) -> Result<Self::Code, LinkError>;

    /// A code as it stands in a link. It ends in a letter or a digit.
    fn write_code(code: Self::Code) -> String;

    /// The code that gives this board, if a generator made it.
    fn code(board: &Self::Board) -> Option<Self::Code>;

    /// What it takes to solve this board, if that has a name.
    fn grade(board: &Self::Board) -> Option<Grade>;

    /// The board of a code. Every code that a board gave has one.
    fn generate(code: Self::Code) -> Job<Option<Self::Board>>;

    /// The board of a day, which can never change.
    fn daily(date: Date) -> Job<Self::Board>;

    /// The lesson with this number, from 1 to [`Boards::LESSONS`].
    fn lesson(_number: u8) -> Option<Self::Board> {
        None
    }

    /// Looks for a board, in bounded work, keeping whatever `locks` holds of the settings of `from`.
    fn search(
        wish: Wish,
        from: Option<Self::Code>,
        locks: Locks,
        entropy: u64,
    ) -> Job<Option<Self::Code>>;

    /// Looks for another board like this one, within the locks if they allow one.
    fn search_like(board: &Self::Board, locks: Locks, entropy: u64) -> Job<Option<Self::Code>> {
        let grade = Self::grade(board).unwrap_or(Grade::Medium);
        Self::search(Wish::Grade(grade), Self::code(board), locks, entropy)
    }

    /// Where a solved board leads, if the puzzle has a better idea than another board like it.
    fn after(_source: &Source) -> Option<Link> {
        None
    }
}

/// What a player asks of the next board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    /// A new board of this grade.
    Grade(Grade),
    /// A new board of any grade.
    Random,
    /// The same settings, but for this value.
    Setting(Axis, u32),
    /// The same settings, with mist or without.
    Mist(bool),
}
