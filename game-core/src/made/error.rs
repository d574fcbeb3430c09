use std::fmt;

use super::Flaw;
use super::flaw::Failure;
use crate::Cell;
use crate::code::CodeFault;
use crate::link::LinkError;

/// Why a text gives no handmade board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// It is neither a link to one nor the code of one.
    NoBoard,
    /// The text is too long to be worth reading.
    TooLong,
    /// The end of the code is missing.
    CutShort,
    /// The code fails its check.
    Changed,
    /// It is sound, but of a version or a puzzle that this release does not have.
    Newer,
    /// Some of the title is missing, or all of it.
    TitleCutShort,
    /// The title fails its check.
    TitleChanged,
    /// The board's side is not one that its puzzle allows.
    Size {
        /// The cells on its side.
        size: u8,
        /// The fewest that are allowed.
        least: u8,
        /// The most that are allowed.
        most: u8,
    },
    /// Water cannot get from this cell to the ocean.
    Undrained(Cell),
    /// The board breaks another rule.
    Flawed(Flaw),
    /// No springs meet the clues.
    NoAnswer,
    /// More than one set of springs does.
    Ambiguous,
    /// The search for the springs reached its limit.
    GaveUp,
}

impl From<LinkError> for ReadError {
    fn from(error: LinkError) -> ReadError {
        match error {
            LinkError::CodeTooLong => ReadError::TooLong,
            LinkError::Fault(CodeFault::CutShort) => ReadError::CutShort,
            LinkError::Fault(CodeFault::Version(_)) => ReadError::Newer,
            LinkError::Fault(_) => ReadError::Changed,
            _ => ReadError::NoBoard,
        }
    }
}

impl From<Failure> for ReadError {
    fn from(failure: Failure) -> ReadError {
        match failure {
            Failure::Flawed(flaw) => ReadError::Flawed(flaw),
            Failure::Undrained { cell, .. } => ReadError::Undrained(cell),
            Failure::NoAnswer => ReadError::NoAnswer,
            Failure::Several(_) => ReadError::Ambiguous,
            Failure::GaveUp => ReadError::GaveUp,
        }
    }
}

impl std::error::Error for ReadError {}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ReadError::Flawed(flaw) => return flaw.fmt(f),
            ReadError::Size { size, least, most } => {
                return write!(f, "A side has {least} to {most} cells, not {size}.");
            }
            ReadError::Undrained(cell) => return write!(f, "{cell} does not drain to the ocean."),
            ReadError::NoBoard => "That holds no handmade board.",
            ReadError::TooLong => "That link is too long to be one of ours.",
            ReadError::CutShort => "That link is cut short.",
            ReadError::Changed => "That link is mistyped, or was changed on its way.",
            ReadError::Newer => "That board comes from a newer Wellspring.",
            ReadError::TitleCutShort => "The title in that link is cut short.",
            ReadError::TitleChanged => "The title in that link was changed.",
            ReadError::NoAnswer => "That board has no answer.",
            ReadError::Ambiguous => "That board has more than one answer.",
            ReadError::GaveUp => "The search for that board's springs took too long.",
        })
    }
}
