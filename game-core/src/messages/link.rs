//! Why a link cannot be followed.

use std::error::Error;
use std::fmt;

use crate::link::LinkError;

impl Error for LinkError {}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LinkError::Code(cause) => return cause.fmt(f),
            LinkError::NoCode => "The board code is missing. A code has 9 characters.",
            LinkError::NoCodeInLink => "That link has no board code in it.",
            LinkError::CodeTooLong => "That is far too long for a board code of 9 characters.",
            LinkError::TooLong => "That link is too long to be one of ours.",
            LinkError::Level => "The level in that link is cut short or mistyped.",
            LinkError::LevelNumber => "That link asks for a level that does not exist.",
            LinkError::LevelVersion => "That level comes from a newer Wellspring, or is mistyped.",
            LinkError::Date => "The date in that link is not a real date, such as 2027-01-31.",
            LinkError::Lesson => "That link asks for a lesson that does not exist.",
            LinkError::Screen => "That link asks for a screen that does not exist.",
        })
    }
}
