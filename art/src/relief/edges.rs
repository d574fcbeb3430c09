//! What happens to water at the edge between two cells.

use game_core::terrain::Terrain;
use game_core::{Cell, Side};

use crate::draw::{Pen, UNIT, centre, towards};

/// A bar on each level edge, where water stops.
pub fn levels(terrain: &Terrain) -> Pen {
    lines(terrain, 35, |one, other| one == other)
}

/// A hairline on every other edge between two cells of land.
pub fn slopes(terrain: &Terrain) -> Pen {
    lines(terrain, UNIT / 2, |one, other| one != other)
}

/// An arrowhead on each edge that water crosses to lower land, `long` from base to tip and `wide`
/// to each side.
pub fn arrows(terrain: &Terrain, long: i32, wide: i32) -> Pen {
    let size = terrain.size();
    let mut pen = Pen::default();
    for cell in Cell::all(size) {
        let leads_to_land = |side: &Side| {
            cell.step(*side, size)
                .is_some_and(|next| terrain.height(next) > 0)
        };
        for side in terrain.drains(cell).filter(leads_to_land) {
            let ([x, y], [dx, dy]) = (midpoint(cell, side), towards(side));
            let [x, y] = [x - dx * long * 3 / 7, y - dy * long * 3 / 7];
            pen.draw('M', &[x - dy * wide, y - dx * wide]);
            pen.draw('L', &[x + dx * long, y + dy * long]);
            pen.draw('L', &[x + dy * wide, y + dx * wide]);
        }
    }
    pen
}

/// The middle of the edge on `side` of `cell`.
pub fn midpoint(cell: Cell, side: Side) -> [i32; 2] {
    let ([x, y], [dx, dy]) = (centre(cell), towards(side));
    [x + dx * UNIT / 2, y + dy * UNIT / 2]
}

/// A line that reaches `reach` each way along each inland edge whose two heights are `wanted`.
fn lines(terrain: &Terrain, reach: i32, wanted: fn(u16, u16) -> bool) -> Pen {
    let size = terrain.size();
    let mut pen = Pen::default();
    for cell in Cell::all(size) {
        for side in [Side::East, Side::South] {
            let here = terrain.height(cell);
            let there = cell.step(side, size).map_or(0, |next| terrain.height(next));
            if here > 0 && there > 0 && wanted(here, there) {
                let ([x, y], [dx, dy]) = (midpoint(cell, side), towards(side));
                pen.draw('M', &[x - dy * reach, y - dx * reach]);
                pen.draw('l', &[2 * dy * reach, 2 * dx * reach]);
            }
        }
    }
    pen
}
