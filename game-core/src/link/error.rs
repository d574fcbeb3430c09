use crate::basin::CodeError;
use crate::code::CodeFault;

/// Why a link or a pasted code cannot be followed. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum LinkError {
    /// The code is still wrong once it is tidied.
    Code(CodeError),
    /// Nothing is left once it is tidied.
    NoCode,
    /// A link was pasted, but not one to a board of this puzzle.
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
