//! How a Water Path cell looks and sounds.

use game_core::Cell;
use game_core::path::{Attempt, Country, SIZE, Tile};

use crate::grid::{Face, Look};
use crate::words::{countries, path as words};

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

/// How many cells of the path the water can fill.
pub fn watered(attempt: &Attempt) -> usize {
    let (board, path) = (attempt.board(), attempt.path());
    let fits = |&cells: &usize| board.water_used(&path[..cells]) <= board.budget();
    (1..=path.len()).take_while(fits).count()
}

pub fn looks(attempt: &Attempt) -> Vec<PathLook> {
    let (board, path) = (attempt.board(), attempt.path());
    let dry = &path[watered(attempt)..];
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

impl PathLook {
    /// What matters to a route, for reading many cells at once.
    pub fn summary(&self) -> String {
        let laid = if self.is_laid { words::ON_PATH } else { "" };
        [words::tile(self.tile), " ", laid]
            .concat()
            .trim_end()
            .to_owned()
    }
}

impl Look for PathLook {
    fn face(&self, cell: Cell) -> Face {
        let (emoji, obstacle) = countries::obstacle(self.country, cell);
        let is_obstacle = self.tile == Tile::Obstacle;
        let text = match self.tile {
            Tile::Well => "💧",
            Tile::Village => "🏠",
            Tile::Obstacle => emoji,
            Tile::Ground | Tile::Canal => "",
        };
        let mut face = Face::new(cell, text, self.is_laid);
        face.add(true, words::tile(self.tile), "");
        face.add(is_obstacle, obstacle, "obstacle");
        face.add(self.is_end, words::PATH_END, "end");
        face.add(self.is_dry, words::RUN_DRY, "dry");
        face.add(self.is_hinted, words::HINTED, "hinted");
        face
    }
}
