use std::fmt;

use crate::basin::CodeError;
use crate::code::CodeFault;
use crate::made::ReadError;

/// Why a link or a pasted code cannot be followed. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The code is still wrong once it is tidied.
    Code(CodeError),
    /// Nothing is left once it is tidied.
    NoCode,
    /// A link was pasted, but not one to a board.
    NoCodeInLink,
    /// The code is too long to be worth reading.
    CodeTooLong,
    /// The link is too long to be worth reading.
    TooLong,
    /// `path` is not a level, a seed and a version.
    Level,
    /// No level has that number.
    LevelNumber,
    /// The level is for a generator that this release does not have.
    LevelVersion,
    /// `date` is no date.
    Date,
    /// No lesson has that number.
    Lesson,
    /// No screen has that name.
    Screen,
    /// The code of a puzzle other than Basin is still wrong once it is tidied.
    Fault(CodeFault),
    /// `month` is no month.
    Month,
    /// `page` is no page number.
    Page,
    /// No board of the Atlas has that name.
    Stop,
    /// No technique has that name.
    Technique,
    /// The link to a handmade board is at fault.
    Made(ReadError),
    /// The code of a set is at fault.
    Set(CodeFault),
    /// The set has no board with that number.
    Place,
}

impl From<CodeError> for LinkError {
    fn from(error: CodeError) -> LinkError {
        LinkError::Code(error)
    }
}

impl From<CodeFault> for LinkError {
    fn from(fault: CodeFault) -> LinkError {
        LinkError::Fault(fault)
    }
}

impl LinkError {
    /// Whether the player was after a Basin board, so that a fresh one is a fair substitute.
    pub fn is_about_code(&self) -> bool {
        use LinkError::*;
        matches!(self, Code(_) | NoCode | NoCodeInLink | CodeTooLong)
    }
}

impl std::error::Error for LinkError {}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LinkError::Code(cause) => return cause.fmt(f),
            LinkError::Fault(cause) | LinkError::Set(cause) => return cause.fmt(f),
            LinkError::Made(cause) => return cause.fmt(f),
            LinkError::Place => "That link asks for a board that its set does not have.",
            LinkError::Month => "The month in that link is not a real month, such as 2027-01.",
            LinkError::Page => "That link asks for a page that does not exist.",
            LinkError::NoCode => "The board code is missing. A code has 9 characters.",
            LinkError::NoCodeInLink => "That link has no board code in it.",
            LinkError::CodeTooLong => "That is far too long for a board code of 9 characters.",
            LinkError::TooLong => "That link is too long to be one of ours.",
            LinkError::Level => "The level in that link is cut short or mistyped.",
            LinkError::LevelNumber => "That link asks for a level that does not exist.",
            LinkError::LevelVersion => "That level comes from a newer Wellspring, or is mistyped.",
            LinkError::Date => "The date in that link is not a real date, such as 2027-01-31.",
            LinkError::Stop => "That link asks for an Atlas board that does not exist.",
            LinkError::Technique => "That link asks to practise a technique that does not exist.",
            LinkError::Lesson => "That link asks for a lesson that does not exist.",
            LinkError::Screen => "That link asks for a screen that does not exist.",
        })
    }
}
