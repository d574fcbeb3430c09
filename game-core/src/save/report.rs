//! What a store tells its caller.

use crate::Cell;
use crate::path::Refusal;

/// Something about saves that the player should know. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Notice {
    /// Storage is blocked or full, so progress lasts only for this visit. Given once.
    CannotSave,
    /// A record could not be used. It is kept, under another key if there is room.
    Damaged(Subject),
    /// A record comes from a newer release, and is left as it is. Given once.
    Newer,
}

/// What a record is about, in a player's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum Subject {
    /// A Water Path run.
    Run,
    /// High scores, or the best result of a level.
    Scores,
    /// A practice or daily Water Path board.
    PathBoard,
    /// A Basin board or lesson.
    BasinBoard,
    /// The result of a daily board.
    Daily,
    /// Settings.
    Settings,
    /// A board of any other puzzle.
    Board,
    /// A [`Document`](super::Document).
    Document,
}

/// What catching up with storage did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refresh {
    /// It was up to date, and keeps its undo history.
    Unchanged,
    /// It now is as another tab, or an import, left it.
    Updated,
    /// It is a run that has ended elsewhere. It is left as it was, and can no longer be played.
    Ended,
}

/// Why a Water Path action was not played. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum PlayError {
    /// The rules refuse it.
    Refused(Refusal),
    /// The run had moved on elsewhere, too far for the action to mean the same. It has caught up.
    MovedOn,
    /// The run has ended elsewhere.
    RunEnded,
    /// A run is on this board, and a free hint here would spare it a life.
    Guarded,
}

impl PlayError {
    /// The cell to flash, if the error is about one.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            PlayError::Refused(refusal) => refusal.cell(),
            _ => None,
        }
    }
}

/// What an import did, in records. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Records that were new here.
    pub added: u32,
    /// Records to which the file added something.
    pub updated: u32,
    /// Records that only a newer release can read. They are kept, and exported again.
    pub newer: u32,
}

/// Why a file was refused, with nothing changed. It displays as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum ImportError {
    /// It is over [`MAX_IMPORT_BYTES`](super::MAX_IMPORT_BYTES).
    TooLarge,
    /// It holds nothing.
    Empty,
    /// It is some other kind of file.
    WrongFile,
    /// It ends too soon.
    CutShort,
    /// It stops being JSON on this line.
    Malformed {
        /// The line, from 1.
        line: usize,
    },
    /// A record in it is damaged or impossible.
    Damaged {
        /// The start of the record's name.
        record: String,
    },
    /// It comes from a newer release, in a form that cannot be merged with what is here.
    Newer,
    /// Storage has no room for it.
    NoRoom,
}
