//! The Atlas's islands, for any screen that shows them: their data and their words.

mod source;
pub mod words;

pub use source::{Source, Waiting, WithAtlas, load};
