//! What went wrong with a save or a progress file.

use std::error::Error;
use std::fmt;

use crate::path::Refusal;
use crate::save::{ImportError, Imported, Notice, PlayError, StorageError, Subject};

impl Error for ImportError {}
impl Error for PlayError {}
impl Error for StorageError {}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This browser’s storage is blocked or full.")
    }
}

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
