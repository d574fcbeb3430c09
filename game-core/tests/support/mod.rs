//! What the integration tests share. Each test uses a part of it.
#![allow(dead_code)]

pub mod basin;
pub mod disk;
pub mod gauges;
pub mod path;
pub mod player;

use proptest::test_runner::{Config, RngSeed};

/// Settings for a property test that tries the same `cases` inputs on every run.
///
/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` ask for more inputs, or for others.
pub fn seeded(cases: u32) -> Config {
    let asked = Config::default();
    let is_set = |name| std::env::var_os(name).is_some();
    Config {
        cases: if is_set("PROPTEST_CASES") {
            asked.cases
        } else {
            cases
        },
        rng_seed: match asked.rng_seed {
            RngSeed::Random => RngSeed::Fixed(0),
            seed => seed,
        },
        failure_persistence: None,
        ..asked
    }
}
