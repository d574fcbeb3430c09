//! Thin adapters for the outside world. Nothing else reaches past the DOM.

pub mod address;
pub mod clock;
pub mod dom;
pub mod entropy;
pub mod files;
pub mod focus;
pub mod jobs;
pub mod share;
pub mod storage;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
