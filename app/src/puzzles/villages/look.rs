//! How the cells look and sound.

use game_core::Cell;
use game_core::path::Country;
use game_core::villages::{Game, Tile};

use crate::art::country;
use crate::i18n::t;
use crate::widgets::grid::{Face, Look};

#[derive(PartialEq)]
pub struct CellLook {
    tile: Tile,
    country: Country,
    is_dug: bool,
    is_wet: bool,
    is_hinted: bool,
    is_in_answer: bool,
}

/// Every cell of `game`, in reading order.
pub fn looks(game: &Game) -> Vec<CellLook> {
    let (board, wet) = (game.board(), game.wet());
    let answer = game.answer().unwrap_or_default();
    let hinted = game.hinted_cells();
    let look = |cell| CellLook {
        tile: board.setup().tile(cell),
        country: board.country(),
        is_dug: game.is_dug(cell),
        is_wet: wet.contains(&cell),
        is_hinted: hinted.contains(&cell),
        is_in_answer: answer.contains(&cell),
    };
    Cell::all(board.setup().size()).map(look).collect()
}

impl CellLook {
    /// Its kind and state, as a row or a column is read out.
    pub fn describe(&self) -> String {
        let facts: Vec<String> = self.facts().collect();
        facts.join(" ")
    }

    /// Solid land is neither wet nor dry, which keeps most names short.
    fn facts(&self) -> impl Iterator<Item = String> {
        let holds_water = self.is_dug || matches!(self.tile, Tile::Village | Tile::Canal);
        let water = || match self.is_wet {
            true => t!(villages_wet),
            false => t!(villages_dry),
        };
        let facts = [
            Some(tile_name(self.tile)),
            self.is_dug.then(|| t!(villages_dug)),
            holds_water.then(water),
        ];
        facts.into_iter().flatten()
    }
}

impl Look for CellLook {
    fn face(&self, cell: Cell) -> Face {
        let mut face = Face::new(cell);
        self.facts().for_each(|fact| face.say(fact));
        if self.tile == Tile::Obstacle {
            face.say(country::obstacle(self.country, cell));
        }
        face.add(self.is_hinted, || t!(villages_hinted), "hinted");
        face.add(self.is_in_answer, || t!(villages_in_answer), "in-answer");
        face
    }
}

pub fn tile_name(tile: Tile) -> String {
    match tile {
        Tile::Well => t!(villages_well),
        Tile::Village => t!(villages_village),
        Tile::Canal => t!(villages_canal),
        Tile::Ground => t!(villages_ground),
        Tile::Rock => t!(villages_rock),
        Tile::Obstacle => t!(villages_obstacle),
    }
}
