//! The screens for making and printing boards.

mod pack;
mod sets;
mod workshop;

pub use pack::PackScreen;
pub use sets::{SetEditor, SetOverview, SetShelf};
pub use workshop::WorkshopScreen;
