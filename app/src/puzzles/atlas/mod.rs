//! The Atlas's islands, for any screen that shows them.

mod chart;
mod island;
pub mod words;

pub use island::{IslandCard, IslandPanel};
