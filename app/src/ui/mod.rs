//! Small parts that every screen is built from.
//!
//! They take boxed closures and return [`AnyView`](leptos::prelude::AnyView), so that Leptos
//! compiles each once rather than once for each use. That keeps the download small.

mod button;
mod choice;
mod field;
mod links;
pub mod live;
mod popup;
mod share;
mod text;

pub use button::Button;
pub use choice::Choice;
pub use field::field;
pub use links::*;
pub use popup::Popup;
pub use share::share_button;
pub use text::*;
