//! Basin: work out the hidden springs from where their water meets the sea.

mod axis;
mod board;
#[cfg(test)]
mod brute_force;
mod code;
mod config;
mod daily;
mod flow;
mod generate;
mod grade;
mod play;
mod search;
mod shores;
mod solver;
mod terrain;
mod walls;

pub use axis::{Axis, Locks};
pub use board::Board;
pub use code::CodeError;
pub use config::{Advice, Config, ConfigError};
pub use grade::Grade;
pub use play::*;
pub use walls::Walls;
