//! Why there is no such pack.

use std::error::Error;
use std::fmt;

use crate::pack::{Draw, DrawError};

impl Error for DrawError {}

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            DrawError::NoGrade => f.write_str("A pack needs at least one grade."),
            DrawError::Count => write!(f, "A pack has from 1 to {} boards.", Draw::MAX_BOARDS),
        }
    }
}
