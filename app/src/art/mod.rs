//! Pictures of boards, drawn from the model alone.

pub mod country;
pub mod draw;
pub mod landscape;
pub mod relief;
mod rulers;
