//! From a config to its board, by the generator that the config names.

mod v0;

use super::{Board, Config, Terrain, Version};
use crate::Job;

impl Board {
    /// Makes the board that `config` stands for, in a bounded number of steps.
    pub fn generate(config: Config) -> Job<Board> {
        Job::new(board(config))
    }
}

pub(super) async fn board(config: Config) -> Board {
    match config.version() {
        Version::V0 => v0::board(config).await,
    }
}

impl Terrain {
    /// The land of `config` as it is before any spring is placed. It passes [`Terrain::check`].
    /// Springs and reach have no say in it.
    pub fn generate(config: Config) -> Job<Terrain> {
        Job::new(Terrain::grow(config))
    }

    /// [`Terrain::generate`], as a part of another job.
    pub(crate) async fn grow(config: Config) -> Terrain {
        Terrain::of(match config.version() {
            Version::V0 => v0::natural_land(config, config.aging()).await,
        })
    }
}
