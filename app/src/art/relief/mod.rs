//! The relief map of Basin and Gauges, drawn from a terrain and the [`Marks`] on it.
//!
//! Whatever lies under a height is pale, and whatever lies over one repeats it, so no mark hides a
//! height. The styles are in `style/relief*.css`.

mod course;
mod edges;
mod figures;
mod land;
mod layer;
mod legend;
mod map;
mod marks;
mod shapes;
mod signs;
mod switches;
mod water;
pub mod words;

pub use legend::{Key, Legend, NoteSwatch};
pub use map::{ReliefMap, ReliefPicture};
pub use marks::{Catchment, Coast, Fill, GaugeMark, Marks};
pub use switches::MapSwitches;
