//! What a store tells its caller.

use std::fmt;

use super::StorageError;

use crate::Cell;
use crate::path::Refusal;

/// Something about saves that the player should know. It displays as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

impl std::error::Error for ImportError {}

impl std::error::Error for PlayError {}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Notice::CannotSave => f.write_str(
                "Wellspring cannot save, because this browser’s storage is blocked or full. \
                 You can play on, and export your progress before you leave.",
            ),
            Notice::Newer => f.write_str(
                "Some progress was saved by a newer Wellspring and is left untouched. \
                 Reload to update.",
            ),
            Notice::Damaged(subject) => {
                let subject = match subject {
                    Subject::Run => "your Water Path run",
                    Subject::Scores => "a Water Path score",
                    Subject::PathBoard => "a Water Path board",
                    Subject::BasinBoard => "a Basin board",
                    Subject::Daily => "a daily result",
                    Subject::Settings => "your settings",
                    Subject::Board => "a board",
                    Subject::Document => "a draft",
                };
                write!(
                    f,
                    "The save of {subject} was damaged and has been set aside. \
                     Your other progress is safe."
                )
            }
        }
    }
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            PlayError::Refused(refusal) => return refusal.fmt(f),
            PlayError::MovedOn => "Your run moved on in another tab. This one has caught up.",
            PlayError::RunEnded => "This run has ended in another tab.",
            PlayError::Guarded => return Refusal::Guarded.fmt(f),
        })
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.added, self.updated) {
            (0, 0) => f.write_str("You already have everything in that file."),
            (added, updated) => write!(f, "Progress imported: {added} new, {updated} updated."),
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ImportError::TooLarge => f.write_str("That file is over the limit of 32 MB."),
            ImportError::Empty => f.write_str("That file is empty."),
            ImportError::WrongFile => f.write_str("That is not a Wellspring progress file."),
            ImportError::CutShort => f.write_str("That file is cut short."),
            ImportError::Malformed { line } => {
                write!(f, "That file is not valid JSON at line {line}.")
            }
            ImportError::Damaged { record } => write!(f, "That file is damaged at “{record}”."),
            ImportError::Newer => {
                f.write_str("That file comes from a newer Wellspring. Reload to update.")
            }
            ImportError::NoRoom => StorageError.fmt(f),
        }?;
        f.write_str(" Nothing was changed.")
    }
}
