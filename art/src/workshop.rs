//! A draft's picture.

use game_core::Cell;
use game_core::workshop::{Canvas, Relief};

use crate::relief::{self, Coast, GaugeMark, Marks};
use crate::{Scene, View, landscape};

/// A draft as its maker left it.
pub fn scene(canvas: &Canvas) -> Scene {
    match canvas {
        Canvas::Relief(it) => relief::scene(it.terrain(), &marks(it), View::default()),
        Canvas::Landscape(it) => landscape::draft(it.tiles(), &[], &[]),
    }
}

/// The springs of a draft, and the clues that they give.
pub fn marks(relief: &Relief) -> Marks {
    let (readings, size) = (relief.readings(), relief.terrain().size());
    let gauge = |&cell: &Cell| GaugeMark {
        cell,
        reading: readings[cell.index(size)],
        placed: None,
    };
    Marks {
        coast: match relief.is_misty() {
            true => Coast::Mist,
            false => Coast::Gold(relief.gold()),
        },
        springs: relief.springs().to_vec(),
        gauges: relief.gauges().iter().map(gauge).collect(),
        ..Marks::default()
    }
}
