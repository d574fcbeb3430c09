//! Pictures of boards, drawn from the model alone.

pub mod country;
pub mod draw;
pub mod landscape;
mod picture;
pub mod relief;
mod rulers;

pub use picture::{Picture, Still};
