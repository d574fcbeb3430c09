//! Villages' picture.

use std::sync::Arc;

use game_core::Cell;
use game_core::villages::{Board, Game};

use crate::{Drawn, Scene, View, cover, landscape};

impl Drawn for Game {
    const MARGIN: f64 = landscape::MARGIN;

    fn scene(&self, view: View) -> Scene {
        scene(self.board(), &self.dug(), view.running)
    }

    fn cover() -> Scene {
        let tiles = cover::tiles("V.^#V....~#.W.~^...#V..#.");
        let dug = [5, 6, 7, 13, 17, 21, 22].map(cover::cell);
        landscape::draft(&tiles, &dug, &Vec::from_iter(Cell::all(cover::SIZE)))
    }

    fn answer(board: &Arc<Board>) -> Scene {
        scene(board, &board.par_network(), false)
    }
}

/// The board with these cells `dug`.
pub fn scene(board: &Board, dug: &[Cell], flowing: bool) -> Scene {
    let tiles = board.setup().tiles();
    landscape::scene(board.country(), &tiles, dug, &board.wet(dug), flowing)
}
