//! Basin's picture.

use std::sync::Arc;

use game_core::basin::{Board, Game};

use crate::relief::{self, Coast, Marks};
use crate::{Drawn, Scene, View, cover};

impl Drawn for Game {
    const MARGIN: f64 = relief::MARGIN;

    fn scene(&self, view: View) -> Scene {
        relief::scene(self.board().terrain(), &marks(self), view)
    }

    fn cover() -> Scene {
        cover::map(&[])
    }

    fn answer(board: &Arc<Board>) -> Scene {
        let marks = Marks {
            springs: board.springs().to_vec(),
            ..clues(board)
        };
        relief::scene(board.terrain(), &marks, View::default())
    }
}

/// What the player is told of `board`.
pub fn clues(board: &Board) -> Marks {
    Marks {
        coast: Coast::Gold(board.target().to_vec()),
        ..Marks::default()
    }
}

/// What the map draws of `game`.
pub fn marks(game: &Game) -> Marks {
    let mut marks = clues(game.board());
    marks.springs = game.locked().to_vec();
    marks.answers = game.revealed().unwrap_or_default().to_vec();
    marks.answers.retain(|cell| !game.locked().contains(cell));
    if let Some(preview) = game.preview() {
        (marks.preview, marks.wrong) = (Some(preview.source), preview.wrong.clone());
    }
    if let Some(gold) = game.asked() {
        (marks.outlet, marks.shaded) = (Some(gold), game.board().terrain().catchment(gold));
    }
    if let Some(hint) = game.hint() {
        marks.hinted = hint.cells.clone();
    }
    for (cell, ink) in game.inks() {
        marks.write(cell, ink);
    }
    marks
}
