//! What every puzzle's screen shares: its layout, its help, and its result.

mod given;
mod handle;
mod help;
mod layout;
pub mod panel;
mod play;
mod progress;
mod result;
pub mod tools;

pub use given::{Given, Onward};
pub use handle::{Frame, Sheet};
pub use help::KeyList;
pub use layout::{Controls, Facts, Finish, GameFrame, Keys, More, Panel, Rules};
pub use play::Play;
pub use progress::{Progress, Timer};
pub use result::ResultCard;
