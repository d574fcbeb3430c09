//! The parts that screens are built from: props in, callbacks out, and no app state.

mod button;
mod choice;
mod figures;
pub mod grid;
mod guard;
mod icon;
mod modal;
mod popup;
mod text;

pub use button::Button;
pub use choice::{Segment, Segments, Switch};
pub use figures::{Bar, Figure, Stars};
pub use guard::{Guard, Shield};
pub use icon::{Glyph, Icon};
pub use popup::{Actions, Card, Confirm, Popup, Question, Tone};
pub use text::{Afresh, Announced, Heading, Text, heading_class};
