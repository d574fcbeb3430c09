use super::Country;
use crate::Date;
use crate::rng::Rng;

/// How many levels are the same in every run.
pub(crate) const DESIGNED: u32 = 10;

/// A generator. Levels that were released keep theirs for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Version {
    V0 = 0,
}

impl Version {
    const ALL: [Version; 1] = [Version::V0];
    /// The generator of new levels.
    const NEWEST: Version = Version::V0;
}

/// Why a text is not the name of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Spelling,
    Number,
    Version,
}

/// All that is needed to make a board again: a level number, a seed and a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    number: u32,
    seed: u32,
    version: Version,
}

impl Level {
    /// The highest level number.
    pub const MAX: u32 = 1_000_000_000;

    pub(crate) const FIRST: Level = Level {
        number: 1,
        seed: 0,
        version: Version::NEWEST,
    };

    /// The level with this number, from 1 to [`Level::MAX`], in the run with this seed.
    ///
    /// Levels 1 to 10 are the same in every run, so their seed becomes 0.
    pub fn new(number: u32, seed: u32) -> Option<Level> {
        let seed = if number > DESIGNED { seed } else { 0 };
        (1..=Level::MAX).contains(&number).then_some(Level {
            number,
            seed,
            version: Version::NEWEST,
        })
    }

    /// Its name in links and saves: `number-seed-version`.
    pub(crate) fn name(self) -> String {
        format!("{}-{}-{}", self.number, self.seed, self.version())
    }

    /// Reads [`Level::name`], or a number alone, which is easier to type and has seed and version 0.
    pub(crate) fn parse(name: &str) -> Result<Level, NameError> {
        let numbers: Option<Vec<u32>> = name.split('-').map(|part| part.parse().ok()).collect();
        let (number, seed, version) = match numbers.as_deref() {
            Some(&[number]) => (number, 0, 0),
            Some(&[number, seed, version]) => (number, seed, version),
            _ => return Err(NameError::Spelling),
        };
        let level = Level::new(number, seed).ok_or(NameError::Number)?;
        let version = *Version::ALL
            .get(version as usize)
            .ok_or(NameError::Version)?;
        Ok(Level { version, ..level })
    }

    /// Whether the run with this seed can be on this level.
    pub(super) fn is_in_run(self, seed: u32) -> bool {
        self.number <= DESIGNED || self.seed == seed
    }

    /// The level of a day: 15 to 18 on Monday, rising to 27 to 30 on Sunday. It is frozen.
    pub(super) fn daily(date: Date) -> Level {
        let mut rng = Rng::new(*b"pday", &[date.days()]);
        Level {
            number: 15 + 2 * date.weekday() + rng.below(4),
            seed: rng.word(),
            version: Version::V0,
        }
    }

    /// The level number, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// The seed, which is 0 for levels 1 to 10.
    pub fn seed(self) -> u32 {
        self.seed
    }

    /// The version of the generator that makes this level's board.
    pub fn version(self) -> u8 {
        self.version as u8
    }

    pub(super) fn generator(self) -> Version {
        self.version
    }

    /// Where the level is set. The ten countries repeat in order.
    pub fn country(self) -> Country {
        Country::of_level(self.number)
    }

    pub(super) fn budget(self) -> u32 {
        16u32.saturating_sub(self.number).max(6)
    }
}
