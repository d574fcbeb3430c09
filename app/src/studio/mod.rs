//! The screens for making and printing boards.

mod pack;
mod workshop;

pub use pack::PackScreen;
pub use workshop::WorkshopScreen;
