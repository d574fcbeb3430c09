//! The wording of every error and refusal, kept together for translation.

mod basin;
mod code;
mod gauges;
mod link;
mod path;
mod save;
