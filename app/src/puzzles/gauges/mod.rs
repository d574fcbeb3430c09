//! The looks, input and words of Gauges.

mod chosen;
mod help;
mod input;
mod learn;
mod look;
mod paper;
mod questions;
mod shown;
mod words;
