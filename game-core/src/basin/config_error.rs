use super::Axis;

/// Why settings are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "exhaustive"), non_exhaustive)]
pub enum ConfigError {
    /// A value lies outside [`Axis::range`].
    OutOfRange(Axis, u32),
    /// All four sides are walls.
    NoOcean,
    /// A wall is none of north, east, south and west.
    UnknownWall,
}
