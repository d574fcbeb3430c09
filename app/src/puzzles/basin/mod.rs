//! Basin's looks, input and words.

mod help;
mod input;
mod look;
mod paper;
mod questions;
mod shown;
mod words;
