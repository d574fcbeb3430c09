//! Why a text is not the Atlas.

use std::error::Error;
use std::fmt;

use crate::atlas::AtlasError;

impl Error for AtlasError {}

impl fmt::Display for AtlasError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AtlasError::Line(line) => write!(f, "Line {line} of the Atlas cannot be read."),
            AtlasError::Board(stop, cause) => write!(f, "Board {stop} is no puzzle. {cause}"),
        }
    }
}
