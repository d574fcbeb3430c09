//! Each country's colours, obstacles and flag.

use game_core::Cell;
use game_core::path::Country;

/// For a landscape that is nowhere in particular.
pub const USUAL: Country = Country::at(1);

pub struct Look {
    pub ground: &'static str,
    pub scrub: &'static str,
    hills: &'static str,
    pub obstacles: [&'static str; 3],
}

/// In the order of [`Country::index`].
pub static LOOKS: [Look; 10] = [
    look("#ead9a2", "#9fae5c", "#b7b56b", ["🦁", "🐘", "🌾"]),
    look("#cfe3a0", "#5f9e58", "#7db56f", ["🦍", "🍌", "🌳"]),
    look("#bfe0b0", "#4f9670", "#69ad8c", ["🌋", "🐒", "🌿"]),
    look("#e6dcae", "#7fa768", "#8fb9a0", ["🦛", "🌽", "🐊"]),
    look("#f3d9a4", "#8f9450", "#dfae6e", ["🐪", "🌴", "🐐"]),
    look("#f8e3b5", "#94603f", "#eab47a", ["🦒", "🦂", "🐪"]),
    look("#f3e9c4", "#6db391", "#86c7b2", ["🌴", "🦩", "🐃"]),
    look("#efcf9f", "#b3905a", "#d39a69", ["🦓", "🦏", "🐆"]),
    look("#d6e7a6", "#6fa24d", "#94bd69", ["🛕", "🎋", "🐍"]),
    look("#e2e9dc", "#8f9fae", "#a5b8cf", ["🗻", "🐂", "🌲"]),
];

static FLAGS: [&str; 10] = [
    include_str!("flags/et.svg"),
    include_str!("flags/ug.svg"),
    include_str!("flags/rw.svg"),
    include_str!("flags/mw.svg"),
    include_str!("flags/ml.svg"),
    include_str!("flags/ne.svg"),
    include_str!("flags/mz.svg"),
    include_str!("flags/ke.svg"),
    include_str!("flags/kh.svg"),
    include_str!("flags/np.svg"),
];

/// The flag as an `<svg>` for a page.
pub fn flag(country: Country) -> &'static str {
    FLAGS[country.index()]
}

const fn look(
    ground: &'static str,
    scrub: &'static str,
    hills: &'static str,
    obstacles: [&'static str; 3],
) -> Look {
    Look {
        ground,
        scrub,
        hills,
        obstacles,
    }
}

/// Which of its country's three obstacles stands on `cell`.
pub fn obstacle(cell: Cell) -> usize {
    let (row, col) = (usize::from(cell.row), usize::from(cell.col));
    (row * 2 + col + row * col / 3) % 3
}

/// The far hills behind a landscape's screen, which stretch to fit.
pub fn horizon(country: Country) -> String {
    format!(
        "<svg viewBox='0 0 100 100' preserveAspectRatio='none' fill='{}' fill-opacity='.16'>\
         <path d='M0 46Q14 4 32 32T64 30 100 20V100H0z'/>\
         <path d='M0 58Q20 44 42 74T100 62V100H0z'/></svg>",
        LOOKS[country.index()].hills
    )
}
