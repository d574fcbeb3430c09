//! Basin: work out the hidden springs from where their water meets the sea.

mod axis;
mod board;
mod boards;
#[cfg(test)]
mod brute_force;
mod code;
mod config;
mod config_error;
mod daily;
mod generate;
mod grade;
mod guide;
mod play;
mod search;
mod setup;
mod solver;
mod tangle;
mod version;

pub use crate::grade::Grade;
pub use crate::terrain::{Terrain, TerrainError, Walls};
pub use axis::{Axis, Locks};
pub use board::Board;
pub use code::CodeError;
pub use config::{Advice, Config};
pub use config_error::ConfigError;
pub(crate) use guide::two_valleys;
pub use play::*;
pub use setup::{Setup, SetupError, Verdict};
pub(crate) use version::Version;
