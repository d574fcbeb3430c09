//! Why a link cannot be followed.

use std::error::Error;
use std::fmt;

use crate::code::CodeFault;
use crate::link::LinkError;

impl Error for CodeFault {}
impl Error for LinkError {}

impl fmt::Display for CodeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            CodeFault::Character(character) => {
                return write!(f, "No code has the character {character:?}.");
            }
            CodeFault::OtherKind => "That code is for something else, or is mistyped.",
            CodeFault::Version(_) => "That code comes from a newer Wellspring.",
            CodeFault::CutShort => "That code is cut short.",
            CodeFault::TooLong => "That code is too long.",
            CodeFault::Changed => "That code is mistyped, or was changed on its way.",
            CodeFault::Impossible => "That code describes a board that cannot exist.",
        })
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LinkError::Code(cause) => return cause.fmt(f),
            LinkError::Fault(cause) => return cause.fmt(f),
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
            LinkError::Lesson => "That link asks for a lesson that does not exist.",
            LinkError::Screen => "That link asks for a screen that does not exist.",
        })
    }
}
