//! Gauges: find the springs from gauges that count them, on Basin's terrain.
//!
//! A [`Setup`] is what the player is shown, and a [`Layout`] is what its maker placed. A [`Board`]
//! is a setup with one answer, whether a generator made it or a person did.

mod board;
mod boards;
mod catchments;
mod clue;
mod code;
mod config;
mod daily;
mod error;
mod generate;
mod grade;
mod guide;
mod layout;
mod play;
mod search;
mod setup;
mod sites;
mod solve;
mod step;
mod tactic;

pub use board::Board;
pub use clue::{Clue, Fill, Gauge};
pub use code::Code;
pub(crate) use config::Version;
pub use config::{Config, OutOfRange};
pub use error::SetupError;
pub use generate::NoSuggestion;
pub use grade::Effort;
pub use layout::Layout;
pub use play::*;
pub use setup::{Setup, Verdict};
pub use step::{Need, Reason, Step, Technique};
pub use tactic::Tactic;
