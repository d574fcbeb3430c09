//! Picks the generator that a level's version names. A released one never changes.

mod v0;

use super::land::Land;
use super::level::{Level, Version};

pub(super) fn land(level: Level) -> Land {
    match level.generator() {
        Version::V0 => v0::land(level),
    }
}
