use std::fmt;

use super::Axis;

/// Why settings are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConfigError {
    /// A value lies outside [`Axis::range`].
    OutOfRange(Axis, u32),
    /// All four sides are walls.
    NoOcean,
    /// A wall is none of north, east, south and west.
    UnknownWall,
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

impl std::error::Error for ConfigError {}
