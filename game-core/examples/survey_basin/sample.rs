//! Seeded configs, spread evenly over every axis.

use game_core::basin::{Axis, Config, Walls};
use game_core::{Cell, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

pub struct Sampler(ChaCha8Rng);

impl Sampler {
    pub fn new(seed: u32) -> Sampler {
        Sampler(ChaCha8Rng::seed_from_u64(seed.into()))
    }

    /// `count` configs from among those that are `wanted`.
    pub fn configs(&mut self, count: usize, wanted: impl Fn(Config) -> bool) -> Vec<Config> {
        let all = std::iter::repeat_with(|| self.config());
        all.filter(|&config| wanted(config)).take(count).collect()
    }

    fn config(&mut self) -> Config {
        let blank = Config::new(5, 1, Walls::NONE, 0, 0, 0).unwrap();
        Axis::ALL.into_iter().fold(blank, |config, axis| {
            let (low, high) = axis.range().into_inner();
            let offset = self.0.next_u64() % (u64::from(high - low) + 1);
            config.with(axis, low + offset as u32).unwrap()
        })
    }
}

/// Border cells on ocean sides for each spring, counted without the help of the crate.
pub fn coast_per_spring(config: Config) -> f64 {
    let size = config.size();
    let is_ocean = |cell: Cell, side| cell.step(side, size).is_none() && !config.walls().has(side);
    let coast = Cell::all(size).filter(|&cell| Side::ALL.iter().any(|&side| is_ocean(cell, side)));
    coast.count() as f64 / f64::from(config.springs())
}
