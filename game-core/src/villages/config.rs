use crate::Date;
use crate::puzzle::Grade;
use crate::rng::Rng;

/// All that is needed to make a board again: a generator, a grade and a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Config {
    pub(super) version: Version,
    grade: Grade,
    seed: u32,
}

/// A released generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Version {
    V0,
}

/// From Monday to Sunday, the grade and the seed's remainder by 4, which sets the board's shape.
const WEEK: [(Grade, u32); 7] = [
    (Grade::Easy, 1),
    (Grade::Easy, 3),
    (Grade::Medium, 0),
    (Grade::Medium, 2),
    (Grade::Medium, 3),
    (Grade::Hard, 0),
    (Grade::Hard, 3),
];

impl Config {
    /// A board of the newest generator.
    pub const fn new(grade: Grade, seed: u32) -> Config {
        Config::versioned(Version::V0, grade, seed)
    }

    pub(crate) const fn versioned(version: Version, grade: Grade, seed: u32) -> Config {
        Config {
            version,
            grade,
            seed,
        }
    }

    /// The Daily Villages of `date`: two villages on Monday, rising to five on Sunday.
    ///
    /// A date gives the same board for ever, so this stays on version 0.
    pub fn daily(date: Date) -> Config {
        let (grade, shape) = WEEK[date.weekday() as usize];
        let seed = Rng::new(*b"vday", &[date.days()]).word() & !3 | shape;
        Config::versioned(Version::V0, grade, seed)
    }

    /// The grade of its board.
    pub const fn grade(self) -> Grade {
        self.grade
    }

    /// The number that picks one board of the grade.
    pub const fn seed(self) -> u32 {
        self.seed
    }

    /// The version of the generator that makes its board.
    pub const fn version(self) -> u8 {
        self.version as u8
    }
}
