//! The Atlas: all its islands on one page, and a screen for each board.

mod chart;
mod island;
mod overview;
mod stop;

pub use overview::AtlasOverview;
pub use stop::AtlasStop;
