//! The keys that walk up and down a terrain.

use game_core::terrain::Terrain;
use game_core::{Cell, Side};

use crate::i18n::t;
use crate::widgets::grid::GridHandle;

/// Moves focus to the highest neighbour, or gives the words for why it stays.
pub fn climb(grid: GridHandle, terrain: &Terrain) -> Option<String> {
    grid.jump(steepest(terrain, grid.cursor(), 1), || t!(tools_no_uphill))
}

/// The same for the lowest neighbour on land.
pub fn descend(grid: GridHandle, terrain: &Terrain) -> Option<String> {
    grid.jump(steepest(terrain, grid.cursor(), -1), || {
        t!(tools_no_downhill)
    })
}

fn steepest(terrain: &Terrain, from: Cell, sign: i32) -> Option<Cell> {
    let rise =
        |&cell: &Cell| sign * (i32::from(terrain.height(cell)) - i32::from(terrain.height(from)));
    let neighbours = Side::ALL
        .into_iter()
        .filter_map(|side| from.step(side, terrain.size()));
    neighbours
        .filter(|cell| terrain.is_land(*cell) && rise(cell) > 0)
        .max_by_key(rise)
}
