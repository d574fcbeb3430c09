//! The menu, and the pages around the games.

mod atlas;
mod calendar;
mod day;
mod levels;
mod menu;
mod settings;
mod stats;
mod tile;

pub use atlas::AtlasOverview;
pub use calendar::PastDays;
pub use levels::Levels;
pub use menu::MainMenu;
pub use settings::Settings;
pub use stats::Stats;
