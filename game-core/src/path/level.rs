use super::{Country, designed};
use crate::Date;
use crate::rng::Rng;

/// All that is needed to make a board again: a level number and a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    number: u32,
    seed: u32,
}

impl Level {
    /// The highest level number.
    pub const MAX: u32 = 1_000_000_000;

    pub(super) const FIRST: Level = Level { number: 1, seed: 0 };

    /// The level with this number, from 1 to [`Level::MAX`], in the run with this seed.
    ///
    /// Levels 1 to 10 are the same in every run, so their seed becomes 0.
    pub fn new(number: u32, seed: u32) -> Option<Level> {
        let seed = if number > designed::COUNT { seed } else { 0 };
        (1..=Level::MAX)
            .contains(&number)
            .then_some(Level { number, seed })
    }

    /// The level of a day: 15 to 18 on Monday, rising to 27 to 30 on Sunday.
    pub(super) fn daily(date: Date) -> Level {
        let mut rng = Rng::new(*b"pday", &[date.days()]);
        Level {
            number: 15 + 2 * date.weekday() + rng.below(4),
            seed: rng.word(),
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
        0
    }

    /// Where the level is set. The ten countries repeat in order.
    pub fn country(self) -> Country {
        Country::of_level(self.number)
    }

    pub(super) fn budget(self) -> u32 {
        16u32.saturating_sub(self.number).max(6)
    }
}
