//! What a store tells its caller.

use std::fmt;

use super::StorageError;

use crate::puzzle::Kind;
use crate::source::Source;

/// Something about saves that the player should know.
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
    /// A run of levels.
    Run,
    /// High scores, or the best result of a level.
    Scores,
    /// A board or a lesson of this puzzle.
    Board(Kind),
    /// The result of a daily board.
    Daily,
    /// Settings.
    Settings,
    /// A [`Document`](super::Document).
    Document,
    /// Older boards or days.
    History,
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

/// What an import did, in records.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Imported {
    /// Records that were new here.
    pub added: u32,
    /// Records to which the file added something.
    pub updated: u32,
    /// Records that only a newer release can read. They are kept, and exported again.
    pub newer: u32,
    /// The start of the name of each record that was left out, being damaged or too new to merge.
    pub left_out: Vec<String>,
    /// The boards on which the unfinished work of both could not stay.
    pub clashes: Vec<Clash>,
}

/// Two unfinished attempts at one board, which disagree.
#[derive(Clone, Debug, PartialEq)]
pub struct Clash {
    /// The board, unless it is handmade.
    pub source: Option<Source>,
    /// Whether the file's was kept, rather than the one that was here.
    pub file_won: bool,
}

/// Why a file was refused, with nothing changed. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is over [`MAX_IMPORT_BYTES`](super::MAX_IMPORT_BYTES).
    TooLarge,
    /// It holds nothing.
    Empty,
    /// It is not UTF-8 text.
    NotText,
    /// It is some other kind of file.
    WrongFile,
    /// It ends too soon.
    CutShort,
    /// It stops being JSON on this line.
    Malformed {
        /// The line, from 1.
        line: usize,
    },
    /// It comes from a newer release, in a form that this one cannot read.
    Newer,
    /// Storage has no room for it.
    NoRoom,
}

impl std::error::Error for ImportError {}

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
            ImportError::NotText => f.write_str("That file is not UTF-8 text."),
            ImportError::Newer => {
                f.write_str("That file comes from a newer Wellspring. Reload to update.")
            }
            ImportError::NoRoom => StorageError.fmt(f),
        }?;
        f.write_str(" Nothing was changed.")
    }
}
