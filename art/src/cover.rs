//! What the pictures on the menu's cards are made from. No board is generated for them.

use game_core::Cell;
use game_core::terrain::{Terrain, Walls};
use game_core::villages::Tile;

use crate::relief::{self, Coast, GaugeMark, Marks};
use crate::{Scene, View};

pub const SIZE: u8 = 5;
const HEIGHTS: [u16; 25] = [
    0, 1, 3, 2, 1, 1, 4, 6, 6, 2, 2, 4, 9, 7, 3, 1, 5, 5, 5, 5, 0, 1, 2, 1, 0,
];

/// Tiles from their letters.
pub fn tiles(letters: &str) -> Vec<Tile> {
    Vec::from_iter(letters.chars().filter_map(Tile::from_letter))
}

/// The cell at `index` in reading order.
pub fn cell(index: usize) -> Cell {
    Cell::new(index as u8 / SIZE, index as u8 % SIZE)
}

/// Two springs on a hill, with gold shore or else with `gauges` and their readings.
pub fn map(gauges: &[(usize, u8)]) -> Scene {
    let Ok(terrain) = Terrain::new(SIZE, Walls::NONE, &HEIGHTS) else {
        return Scene::default();
    };
    let springs = vec![cell(8), cell(16)];
    let wet = springs.iter().flat_map(|&spring| terrain.river(spring));
    let gold = wet.filter(|&cell| gauges.is_empty() && terrain.is_shore(cell));
    let gauge = |&(at, reading): &(usize, u8)| GaugeMark {
        cell: cell(at),
        reading,
        placed: None,
    };
    let marks = Marks {
        coast: Coast::Gold(gold.collect()),
        gauges: gauges.iter().map(gauge).collect(),
        springs,
        ..Marks::default()
    };
    relief::scene(&terrain, &marks, View::default())
}
