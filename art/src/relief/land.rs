//! The land itself: coast, terraces and mountain walls.

use game_core::terrain::Terrain;
use game_core::{Cell, Side};

use super::{RIM, edges, paints};
use crate::Style;
use crate::draw::{Pen, Svg, UNIT, outline};

/// From the lowest land to the summit.
pub const COLOURS: [&str; TINTS as usize] = [
    "#97c791", "#a5cf96", "#b4d69c", "#c4dda3", "#d3e2ab", "#e1e5b3", "#eae1b3", "#ead5ac",
    "#e7c9aa", "#e9ccba", "#f1dfd5", "#fbf7f2",
];
const TINTS: u16 = 12;

const CORNER: i32 = 30;

pub fn draw(svg: &mut Svg, terrain: &Terrain) {
    let (size, heights) = (terrain.size(), RimmedHeights::of(terrain));
    let coast = heights.contour(1);
    svg.path(paints::SEA, &Pen::sheet(size, UNIT));
    if svg.style == Style::Paper {
        svg.path(paints::SEA_LINES, &hatching(size));
    }
    svg.path(paints::SHALLOWS, &coast);
    svg.path(paints::SURF, &coast);
    svg.tinted(paints::COAST, COLOURS[0], &coast);
    for (tint, least) in terraces(heights.summit()) {
        let contour = heights.contour(least);
        svg.path(paints::SHADE, &contour);
        svg.tinted(paints::TERRACE, COLOURS[usize::from(tint)], &contour);
    }
    svg.path(paints::DUSK, &coast);
    if svg.style != Style::Thumbnail {
        svg.path(paints::GRATICULE, &edges::slopes(terrain));
    }
    let range = Range::along(terrain);
    svg.path(paints::WALL, &range.ground);
    svg.path(paints::PEAKS, &range.peaks);
    svg.path(paints::SNOW, &range.snow);
}

/// The first and last corner of the smallest box that holds all the land.
pub fn bounds(terrain: &Terrain) -> Option<[Cell; 2]> {
    let land = Cell::all(terrain.size()).filter(|&cell| terrain.is_land(cell));
    land.map(|cell| [cell; 2]).reduce(|[first, last], [at, _]| {
        let last = Cell::new(at.row, last.col.max(at.col));
        [Cell::new(first.row, first.col.min(at.col)), last]
    })
}

/// Slanting lines over the whole sheet, as far apart on paper whatever the board's size.
fn hatching(size: u8) -> Pen {
    let (mut pen, side) = (Pen::default(), i32::from(size) * UNIT + 2 * RIM);
    for x in (0..2 * side).step_by(side as usize / 70) {
        pen.draw('M', &[x - RIM, -RIM]).draw('l', &[-side, side]);
    }
    pen
}

/// Each tint above the lowest, with the height at which it begins.
fn terraces(summit: u16) -> impl Iterator<Item = (u16, u16)> {
    let rise = summit.saturating_sub(1);
    let least = move |tint: u16| 1 + (tint * rise).div_ceil(TINTS - 1);
    // On low land several tints begin at one height, and only the last would show.
    (1..TINTS)
        .filter(move |&tint| rise > 0 && least(tint) < least(tint + 1))
        .map(move |tint| (tint, least(tint)))
}

/// The heights with a ring of cells round them: land runs on beneath a wall, and ends at an ocean.
struct RimmedHeights {
    size: u8,
    heights: Vec<u16>,
}

impl RimmedHeights {
    fn of(terrain: &Terrain) -> RimmedHeights {
        let (size, walls) = (terrain.size(), terrain.walls());
        let lines = |before: Side, after: Side| {
            let first = walls.has(before).then_some(0);
            let last = walls.has(after).then_some(size - 1);
            [first].into_iter().chain((0..size).map(Some)).chain([last])
        };
        let heights = lines(Side::North, Side::South).flat_map(|row| {
            lines(Side::West, Side::East).map(move |col| {
                row.zip(col)
                    .map_or(0, |(row, col)| terrain.height(Cell::new(row, col)))
            })
        });
        RimmedHeights {
            size,
            heights: heights.collect(),
        }
    }

    fn summit(&self) -> u16 {
        self.heights.iter().copied().max().unwrap_or(0)
    }

    /// The outline of all land that is at least `least` high.
    fn contour(&self, least: u16) -> Pen {
        let width = i32::from(self.size) + 2;
        let is_high = |x, y| self.heights[((y + 1) * width + x + 1) as usize] >= least;
        outline(self.size, CORNER, &is_high)
    }
}

/// The mountains that stand on the rim wherever there is a wall.
#[derive(Default)]
struct Range {
    ground: Pen,
    peaks: Pen,
    snow: Pen,
}

impl Range {
    /// From one peak to the next.
    const SPACING: usize = 50;

    fn along(terrain: &Terrain) -> Range {
        let span = i32::from(terrain.size()) * UNIT;
        let whole = span + 2 * RIM;
        let mut range = Range::default();
        for side in Side::ALL
            .into_iter()
            .filter(|&side| terrain.walls().has(side))
        {
            let (x, y, width, height) = match side {
                Side::North => (-RIM, -RIM, whole, RIM),
                Side::South => (-RIM, span, whole, RIM),
                Side::West => (-RIM, -RIM, RIM, whole),
                Side::East => (span, -RIM, RIM, whole),
            };
            range
                .ground
                .draw('M', &[x, y])
                .draw('h', &[width])
                .draw('v', &[height]);
            range.ground.draw('h', &[-width]).then("z");
            for (index, along) in (25..span).step_by(Range::SPACING).enumerate() {
                let [x, y] = if width > height {
                    [along, y]
                } else {
                    [x + RIM / 2, along - RIM / 2]
                };
                range.add_peak([x, y + RIM - 6], if index % 2 == 0 { 28 } else { 21 });
            }
        }
        range
    }

    fn add_peak(&mut self, [x, foot]: [i32; 2], height: i32) {
        let (top, half) = ([x, foot - height], height * 5 / 8);
        self.peaks
            .draw('M', &top)
            .draw('l', &[half, height])
            .draw('h', &[-2 * half])
            .then("z");
        self.snow.draw('M', &top).then("l7 11l-4-1l-3 3l-3-3l-4 1z");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terraces_rise_to_the_summit_and_none_is_drawn_twice() {
        assert_eq!(terraces(1).count(), 0);
        for summit in 2..=99 {
            let all: Vec<_> = terraces(summit).collect();
            assert!(all[0].1 > 1 && all.is_sorted_by(|low, high| low.1 < high.1));
            assert_eq!(all.last(), Some(&(TINTS - 1, summit)));
        }
    }
}
