//! Water Path's picture.

use game_core::Cell;
use game_core::path::{self, Attempt, Board, Country, SIZE};
use game_core::villages::Tile;

use crate::{Drawn, Scene, View, cover, landscape};

impl Drawn for Attempt {
    const MARGIN: f64 = landscape::MARGIN;

    fn scene(&self, _: View) -> Scene {
        let is_won = self.won().is_some();
        scene(self.board(), self.path(), self.watered(), is_won)
    }

    fn cover() -> Scene {
        let tiles = cover::tiles("W..#.#.....~~~#..#..#...V");
        let route = [0, 1, 6, 11, 12, 13, 18, 23, 24].map(cover::cell);
        landscape::route(Country::at(0), &tiles, &route, route.len(), true)
    }

    fn answer(board: &Board) -> Scene {
        let route = board.cheapest_route();
        scene(board, &route, route.len(), true)
    }
}

fn scene(board: &Board, path: &[Cell], watered: usize, flows: bool) -> Scene {
    let tile = |cell| match board.tile(cell) {
        path::Tile::Well => Tile::Well,
        path::Tile::Village => Tile::Village,
        path::Tile::Ground => Tile::Ground,
        path::Tile::Canal => Tile::Canal,
        path::Tile::Obstacle => Tile::Obstacle,
    };
    let tiles = Vec::from_iter(Cell::all(SIZE).map(tile));
    landscape::route(board.level().country(), &tiles, path, watered, flows)
}

/// One tile, as it looks in Water Path.
pub fn swatch(tile: Tile, style: crate::Style) -> String {
    let scene = landscape::route(Country::at(0), &[tile], &[], 0, false);
    scene.with_margin(0.0).still(style)
}
