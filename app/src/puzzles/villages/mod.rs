//! The looks, input and words of Villages.

mod help;
mod hint;
mod input;
mod look;
mod paper;
mod shown;
mod words;

pub use look::tile_name;
