//! Small landscapes in a country's palette, drawn from plain data.
//!
//! Each picture covers exactly the cells of a square board, whose plots are listed in reading
//! order. They are stacked inside an element of class `landscape`, and take their colours from
//! the nearest `data-country`.

mod horizon;
mod land;
mod paper;
mod plot;
mod route;
mod stream;
mod waterways;

pub use horizon::Horizon;
pub use land::Land;
pub use paper::{Paper, PaperLegend};
pub use plot::Plot;
pub use route::Route;
pub use waterways::Waterways;
