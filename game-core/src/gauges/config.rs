use std::fmt;
use std::ops::RangeInclusive;

use super::Tactic;
use crate::basin::{Axis, Grade, Walls};

/// A generator. Each is frozen in a folder of `generate/`, and a code holds its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Version {
    V0,
    /// Boards for practice, which have neither a grade of their own nor mist.
    V1(Tactic),
}

/// What to ask a generator for: Basin's six settings, a grade, and whether there is mist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    version: Version,
    values: [u32; 6],
    grade: Grade,
    mist: bool,
}

/// A value that lies outside [`Config::range`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfRange(pub Axis, pub u32);

impl Default for Config {
    /// A small, easy island.
    fn default() -> Config {
        Config {
            version: Version::V0,
            values: [8, 3, 0, 2, 5, 0],
            grade: Grade::Easy,
            mist: false,
        }
    }
}

impl Config {
    /// The sizes of boards for practice.
    pub(super) const PRACTICE_SIZES: RangeInclusive<u32> = 6..=8;

    /// The values that `axis` takes.
    pub const fn range(axis: Axis) -> RangeInclusive<u32> {
        match axis {
            Axis::Size => 6..=16,
            Axis::Springs => 2..=8,
            _ => axis.range(),
        }
    }

    /// The config with a value for each of [`Axis::ALL`].
    pub fn new(values: [u32; 6], grade: Grade, mist: bool) -> Result<Config, OutOfRange> {
        let mut config = Config::default().with_grade(grade).with_mist(mist);
        for (axis, value) in Axis::ALL.into_iter().zip(values) {
            config = config.with(axis, value)?;
        }
        Ok(config)
    }

    /// A small island that turns on `tactic`. Changing any of its settings makes it an ordinary one.
    pub fn practice(tactic: Tactic) -> Config {
        Config::default().practising(tactic)
    }

    pub(super) const fn practising(self, tactic: Tactic) -> Config {
        let config = self.with_grade(tactic.grade()).with_mist(false);
        config.in_version(Version::V1(tactic))
    }

    /// The tactic that this config is for practising, if any.
    pub const fn tactic(self) -> Option<Tactic> {
        match self.version {
            Version::V0 => None,
            Version::V1(tactic) => Some(tactic),
        }
    }

    /// The value on `axis`.
    pub const fn get(self, axis: Axis) -> u32 {
        self.values[axis as usize]
    }

    /// The sides that are walls.
    pub fn walls(self) -> Walls {
        Walls::from_bits(self.get(Axis::Walls)).unwrap_or_default()
    }

    /// The grade asked for.
    pub const fn grade(self) -> Grade {
        self.grade
    }

    /// Whether mist hides the coast.
    pub const fn is_misty(self) -> bool {
        self.mist
    }

    /// This config with another value on `axis`. If that is a change, it is no longer for practice.
    pub fn with(mut self, axis: Axis, value: u32) -> Result<Config, OutOfRange> {
        if !Config::range(axis).contains(&value) {
            return Err(OutOfRange(axis, value));
        }
        if std::mem::replace(&mut self.values[axis as usize], value) != value {
            self.version = Version::V0;
        }
        Ok(self)
    }

    /// This config with another grade.
    #[must_use]
    pub const fn with_grade(self, grade: Grade) -> Config {
        Config { grade, ..self }.in_version(Version::V0)
    }

    /// This config with or without mist.
    #[must_use]
    pub const fn with_mist(self, mist: bool) -> Config {
        Config { mist, ..self }.in_version(Version::V0)
    }

    pub(super) const fn version(self) -> Version {
        self.version
    }

    /// These settings for the generator `version`. Whatever is frozen must name its version.
    pub(crate) const fn in_version(self, version: Version) -> Config {
        Config { version, ..self }
    }
}

impl std::error::Error for OutOfRange {}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let OutOfRange(axis, value) = *self;
        let (low, high) = Config::range(axis).into_inner();
        write!(f, "{axis:?} must be from {low} to {high}, not {value}.")
    }
}
