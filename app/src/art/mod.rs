//! Shows the pictures that the `art` crate draws.

pub mod country;
mod legend;
mod picture;
pub mod relief;

pub use legend::{Legend, Swatches, key_name};
pub use picture::{Picture, Still};
