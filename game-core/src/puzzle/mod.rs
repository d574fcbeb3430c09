//! What every puzzle is. A game that implements [`Puzzle`] gets saving, catching up with other
//! tabs, merging, dailies, streaks and results from the [`Store`](crate::save::Store).

mod boards;
mod kind;

pub use boards::{Boards, Wish};
pub use kind::Kind;

use crc::{CRC_64_XZ, Crc};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use crate::cell::cells;
pub use crate::grade::Grade;
pub use crate::history::History;
use crate::save::Store;
use crate::save::format::Codec;

/// A board in play: a plain value that takes actions.
pub trait Puzzle: Boards + Clone + Send + Sync {
    /// The puzzle's name in saves, in lower-case letters. It can never change.
    const KIND: &'static str;

    /// The names in saves that were released before they all followed from [`Puzzle::KIND`].
    const SHELVES: &'static [(Shelf, &'static str)] = &[];

    /// Whether its boards are so quick to make that an import checks every record against its own.
    const IS_QUICK: bool = false;

    /// Something that a player does.
    type Action: Clone;
    /// What an accepted action did.
    type Outcome;
    /// Why an action changed nothing.
    type Refusal;
    /// What outlasts a visit: a struct in which each field added after a release has a default.
    ///
    /// It shares a JSON object with the store's own fields: `format`, `stamp`, `finished`,
    /// `offset`, `stars`, `grade`, `drops`, `help`, `time`, `spent`, `counted`, `best`, `daily`,
    /// `playing`, `replayed` and `parts`. Of those it may have only `stars`, for those of its result.
    type Saved: Clone + PartialEq + Serialize + DeserializeOwned;

    /// An untouched game.
    fn new(board: Self::Board) -> Self;

    /// The board being played.
    fn board(&self) -> &Self::Board;

    /// What the board's progress is kept under.
    fn id(&self) -> BoardId;

    /// Plays an action. A refusal leaves the game as it was.
    fn apply(&mut self, action: Self::Action) -> Result<Self::Outcome, Self::Refusal>;

    /// Its own action for what every puzzle can be asked, unless it has none.
    fn command(command: Command) -> Option<Self::Action>;

    /// Whether nothing is left to do on the board.
    fn is_over(&self) -> bool {
        self.finish().is_some()
    }

    /// Whether the answer has been shown.
    fn has_given_up(&self) -> bool {
        false
    }

    /// Whether there is a move to take back.
    fn can_undo(&self) -> bool;

    /// Whether there is an undone move to make again.
    fn can_redo(&self) -> bool;

    /// How the board was solved, for as long as it stays solved. If it gets better meanwhile, that
    /// is still the same solve.
    fn finish(&self) -> Option<Finish>;

    /// The game without its undo history.
    fn save(&self) -> Self::Saved;

    /// The game that was saved, unless no play on `board` could have led to it. It must accept
    /// whatever [`Puzzle::merge`] makes of two games that it accepts.
    fn restore(board: Self::Board, saved: &Self::Saved) -> Option<Self>;

    /// Two states of one board as one that loses the work of neither. Merging either of them in
    /// again must change nothing.
    ///
    /// `first` is the one whose solve counts, if either was solved. Its stars and its counts belong
    /// together, and must be kept as they are.
    fn merge(
        earlier: &Self::Saved,
        later: &Self::Saved,
        first: Option<&Self::Saved>,
    ) -> Self::Saved;

    /// Checks a save as far as that can be done without making the board with this `id`.
    fn check(_id: &str, _saved: &Self::Saved) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether `merged` still has the unfinished work of `one`, which it was merged from.
    fn holds(_merged: &Self::Saved, _one: &Self::Saved) -> bool {
        true
    }

    /// The refusal for an action that the rules allow, but the player's other progress does not.
    fn veto(&self, _action: &Self::Action, _store: &Store) -> Option<Self::Refusal> {
        None
    }

    /// How to check and merge a record of its own, beyond its boards, days and lessons.
    #[doc(hidden)]
    fn codec(_name: &str) -> Option<Codec> {
        None
    }
}

/// A kind of record that every puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Progress on a board, by its id.
    Boards,
    /// Progress on a daily board. If it has a name of its own it is kept by date.
    DailyBoards,
    /// How each day went.
    Days,
    /// Which lessons were solved.
    Lessons,
    /// The moves of an unfinished lesson.
    LessonBoards,
    /// The boards to come back to.
    InPlay,
}

/// What a player can ask on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Takes back the last move.
    Undo,
    /// Makes the last undone move again.
    Redo,
    /// Gives a hint, or the next stage of one.
    Hint,
    /// Shows the answer.
    GiveUp,
    /// Clears the board. Help that was taken still counts.
    Restart,
}

/// What a board's progress is kept under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardId {
    /// A code or another lasting name, which no other board of the puzzle has.
    Code(String),
    /// A lesson, which starts afresh once it is solved, and counts in no total.
    Lesson(u8),
    /// Nothing is kept.
    Unsaved,
}

impl BoardId {
    /// What precedes the date in the id of a daily board that has no code.
    pub const DAY: &str = "day-";

    /// The id of a board that has no code, from bytes that describe all of it.
    pub fn handmade(content: &[u8]) -> BoardId {
        BoardId::Code(format!("{HANDMADE}{:016x}", digest(content)))
    }

    /// Whether `code` is one that [`BoardId::handmade`] gives.
    pub fn is_handmade(code: &str) -> bool {
        code.strip_prefix(HANDMADE)
            .is_some_and(|digest| digest.len() == 16)
    }
}

const HANDMADE: &str = "made-";

pub(crate) fn digest(content: &[u8]) -> u64 {
    const DIGEST: Crc<u64> = Crc::<u64>::new(&CRC_64_XZ);
    DIGEST.checksum(content)
}

/// How a board was solved. Make one with `..Finish::default()`, as it may gain fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    /// From 1 to 3, in a puzzle that gives stars.
    pub stars: Option<u8>,
    /// The water used, in a puzzle that counts it.
    pub drops: Option<u32>,
    /// The hints taken.
    pub hints: u32,
    /// The wrong moves, in a puzzle that counts them.
    pub mistakes: u32,
    /// Whether the answer was shown first.
    pub gave_up: bool,
    /// The board's grade, if it has one.
    pub grade: Option<Grade>,
}

/// Why a save cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// No release could have written it.
    Damaged,
    /// It comes from a later release.
    Newer,
}

impl Fault {
    /// Calls a save damaged unless `condition` holds.
    pub fn unless(condition: bool) -> Result<(), Fault> {
        condition.then_some(()).ok_or(Fault::Damaged)
    }
}
