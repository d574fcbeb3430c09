//! The one game screen. It is compiled once, and asks each puzzle only for what is its own.

mod choice;
mod controls;
mod frame;
mod help;
mod how_to_play;
mod layout;
mod opening;
pub mod panel;
mod picture;
pub mod preview;
mod print;
mod progress;
mod puzzle;
mod result;
mod screen;
mod seat;
mod table;
mod tiny;
pub mod tools;
mod view;
pub mod words;

pub use controls::{Fact, WayOn};
pub use frame::{Frame, Sheet};
pub use help::KeyList;
pub use layout::{Controls, Facts, GameFrame, Keys, More, Panel, Rules};
pub use opening::{GameScreen, Refused};
pub use picture::MapSettings;
pub use print::{Terms, paper_of};
pub use puzzle::{Field, Introduced, Offer, Settings, Shown, Told, Verdict};
pub use result::ShareResult;
pub use screen::Screen;
pub use table::Table;
