//! The well and the villages.

use game_core::Cell;
use game_core::villages::Tile;

use super::land::{EMOJI, Land};
use super::paints;
use crate::Style;
use crate::draw::{Svg, centre};

/// A line of no length, whose round ends make a disc.
const DISC: &str = "h0";
const WALLS: &str = "m-19-3h38v26h-38z";
const ROOF: &str = "m-28-1 28-27 28 27z";
const DOOR: &str = "m-6 23v-12a6 6 0 0 1 12 0v12z";
/// A badge at the yard's edge, so that colour is not the only sign of a watered village.
const DROP: &str = "m33-49q15 18 15 27a15 15 0 0 1-30 0q0-9 15-27z";
const WELL_DROP: &str = "m0-17q12 14 12 21a12 12 0 0 1-24 0q0-7 12-21z";

pub fn draw(svg: &mut Svg, land: &Land, watered: &[Cell]) {
    let (wells, villages) = (land.cells(Tile::Well), land.cells(Tile::Village));
    let parts: [(_, _, &[Cell]); 11] = [
        (paints::WELL_WALL, DISC, &wells),
        (paints::WELL, DISC, &wells),
        (paints::WELL_DROP, WELL_DROP, &wells),
        (paints::YARD_RIM, DISC, &villages),
        (paints::YARD, DISC, &villages),
        (paints::GARDEN_RIM, DISC, watered),
        (paints::GARDEN, DISC, watered),
        (paints::WALLS, WALLS, &villages),
        (paints::ROOF, ROOF, &villages),
        (paints::DOOR, DOOR, &villages),
        (paints::DROP, DROP, watered),
    ];
    for (paint, shape, cells) in parts {
        svg.stamp(paint, shape, cells);
    }
}

/// The two ends of a Water Path, which are emoji on screen.
pub fn draw_ends(svg: &mut Svg, land: &Land) {
    if svg.style != Style::Screen {
        return draw(svg, land, &[]);
    }
    for (tile, emoji) in [(Tile::Well, "💧"), (Tile::Village, "🏠")] {
        for cell in land.cells(tile) {
            svg.stamp(paints::YARD_RIM, DISC, &[cell]);
            svg.stamp(paints::YARD, DISC, &[cell]);
            svg.text(paints::EMOJI, centre(cell), EMOJI, emoji);
        }
    }
}
