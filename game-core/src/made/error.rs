use super::Flaw;
use super::flaw::Failure;
use crate::Cell;
use crate::code::CodeFault;
use crate::link::LinkError;

/// Why a text gives no handmade board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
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
