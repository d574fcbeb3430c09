//! Pictures of boards, drawn from the model alone.

pub mod draw;
