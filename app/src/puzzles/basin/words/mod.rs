//! Basin's typed values in words.

pub mod board;
pub mod hint;
pub mod lesson;
pub mod moves;

/// Whole sentences, one after another.
pub fn sentences(all: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(all).join(" ")
}
