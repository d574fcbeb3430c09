//! Each kind of record: its fields, its checks and how two states of it merge.

pub mod board;
pub mod day;
pub mod document;
pub mod in_play;
pub mod settings;
pub mod solve;
