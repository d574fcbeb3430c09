//! The rules of Wellspring's two puzzles, with no browser, clock or global randomness.

#![warn(missing_docs)]

pub mod basin;
mod cell;
mod date;
mod job;
pub mod link;
mod messages;
pub mod path;
mod rng;
pub mod save;
mod side;

pub use cell::Cell;
pub use date::Date;
pub use job::Job;
pub use side::Side;
