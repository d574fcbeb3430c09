//! Why settings or a board code are refused.

use std::error::Error;
use std::fmt;

use crate::basin::{Axis, CodeError, ConfigError};

impl Axis {
    /// The name that players know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Axis::Size => "Size",
            Axis::Springs => "Springs",
            Axis::Walls => "Walls",
            Axis::Aging => "Aging",
            Axis::Reach => "Reach",
            Axis::Seed => "Terrain seed",
        }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            ConfigError::OutOfRange(axis, value) => {
                let (name, (low, high)) = (axis.name(), axis.range().into_inner());
                write!(f, "{name} must be from {low} to {high}, not {value}.")
            }
            ConfigError::NoOcean => {
                f.write_str("At least one side must be ocean, so there cannot be four walls.")
            }
            ConfigError::UnknownWall => f.write_str("A wall must be one of N, E, S and W."),
        }
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            CodeError::Length(length) => {
                write!(
                    f,
                    "A board code has 9 characters, and this one has {length}."
                )
            }
            CodeError::Character(character) => {
                f.write_str("A board code has only A to Z, a to z, digits, - and _, ")?;
                match character {
                    ' ' => f.write_str("and this one has a space."),
                    '!'..='~' => write!(f, "and this one has “{character}”."),
                    // It may be invisible, or look just like a letter that is allowed.
                    _ => write!(f, "and this one has U+{:04X}.", u32::from(character)),
                }
            }
            CodeError::Version(version) => write!(
                f,
                "This code is for an unknown version ({version}). \
                 It is mistyped, or comes from a newer Wellspring."
            ),
            CodeError::Settings(cause) => write!(
                f,
                "This code holds a value out of range, so it may be mistyped. {cause}"
            ),
        }
    }
}

impl Error for ConfigError {}

impl Error for CodeError {}
