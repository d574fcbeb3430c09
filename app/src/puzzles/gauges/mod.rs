//! The looks, input and words of Gauges.

mod help;
mod input;
mod learn;
mod look;
mod marks;
pub mod paper;
mod questions;
mod shown;
mod words;
