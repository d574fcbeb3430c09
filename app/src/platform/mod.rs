//! Thin adapters for the outside world. They know nothing of the app above them.

pub mod address;
pub mod clock;
pub mod entropy;
pub mod events;
pub mod files;
pub mod focus;
pub mod guest;
pub mod jobs;
pub mod page;
pub mod share;
pub mod storage;

#[cfg(test)]
mod tests;
