//! How a Water Path cell looks and sounds.

use game_core::Cell;
use game_core::path::{Attempt, Country, SIZE, Tile};

use crate::art::country;
use crate::i18n::t;
use crate::widgets::grid::{Face, Look};

#[derive(Clone, Copy, PartialEq)]
pub struct PathLook {
    tile: Tile,
    country: Country,
    is_laid: bool,
    is_end: bool,
    /// The water runs out before the path gets through this cell.
    is_dry: bool,
    is_hinted: bool,
}

pub fn looks(attempt: &Attempt) -> Vec<PathLook> {
    let (board, path) = (attempt.board(), attempt.path());
    let dry = &path[attempt.watered()..];
    let look = |cell| PathLook {
        tile: board.tile(cell),
        country: board.level().country(),
        is_laid: path.contains(&cell),
        is_end: path.last() == Some(&cell),
        is_dry: dry.contains(&cell),
        is_hinted: attempt.hint().is_some_and(|hint| hint.next.contains(&cell)),
    };
    Cell::all(SIZE).map(look).collect()
}

/// What matters to a route, for reading many cells at once.
pub fn summary(attempt: &Attempt, cell: Cell) -> String {
    let tile = tile_name(attempt.board().tile(cell));
    match attempt.path().contains(&cell) {
        true => t!(path_on_path, tile),
        false => tile,
    }
}

fn tile_name(tile: Tile) -> String {
    match tile {
        Tile::Well => t!(path_well),
        Tile::Village => t!(path_village),
        Tile::Ground => t!(path_ground),
        Tile::Canal => t!(path_canal),
        Tile::Obstacle => t!(path_obstacle),
    }
}

impl Look for PathLook {
    fn face(&self, cell: Cell) -> Face {
        let mut face = Face::new(cell);
        face.selected = self.is_laid;
        face.say(tile_name(self.tile));
        let obstacle = || country::obstacle(self.country, cell);
        face.add(self.tile == Tile::Obstacle, obstacle, "obstacle");
        face.add(self.is_end, || t!(path_cell_end), "end");
        face.add(self.is_dry, || t!(path_cell_dry), "dry");
        face.add(self.is_hinted, || t!(path_cell_hinted), "hinted");
        face
    }
}
