//! Generators. A released one is frozen in a folder of its own, and a config's version picks it.

mod v0;

use super::config::{Config, Version};
use super::land::Land;

/// The land that `config` stands for.
pub(super) async fn land(config: Config) -> Land {
    match config.version {
        Version::V0 => v0::land(config.grade(), config.seed()).await,
    }
}
