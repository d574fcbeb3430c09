//! Basin: work out the hidden springs from where their water meets the sea.

mod axis;
mod board;
#[cfg(test)]
mod brute_force;
mod code;
mod config;
mod config_error;
mod daily;
mod flow;
mod generate;
mod grade;
mod land;
mod play;
mod search;
mod setup;
mod shores;
mod solver;
mod tangle;
mod terrain;
mod version;
mod walls;

pub use crate::grade::Grade;
pub use axis::{Axis, Locks};
pub use board::Board;
pub use code::CodeError;
pub use config::{Advice, Config};
pub use config_error::ConfigError;
pub use play::*;
pub use setup::{Setup, SetupError, Verdict};
pub use terrain::{Terrain, TerrainError};
pub(crate) use version::Version;
pub use walls::Walls;
