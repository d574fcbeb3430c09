//! Each kind of record: its fields, its checks and how two states of it merge.
//!
//! A tab of the first release may be open beside this one, and sets aside a record that lacks a
//! field it knows. So those fields are still written, even where a later one says the same.

pub mod board;
pub mod day;
pub mod document;
pub mod run;
pub mod scores;
pub mod settings;
pub mod solve;
