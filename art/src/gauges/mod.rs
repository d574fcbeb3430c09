//! Gauges' picture.

mod hint;

use std::sync::Arc;

use game_core::Cell;
use game_core::gauges::{Board, Clue, Fill, Game, Gauge, Setup};

use crate::relief::{self, Coast, GaugeMark, Light, Marks};
use crate::{Drawn, Scene, View, cover};
pub use hint::{hinted, shaded};

impl Drawn for Game {
    const MARGIN: f64 = relief::MARGIN;

    /// Then every number on the map is a clue.
    const VIEW: View = View::FLOW;

    fn scene(&self, view: View) -> Scene {
        let mut marks = marks(self);
        if let Some(cell) = view.pointed {
            marks.fed = fed(self.board().setup(), cell);
        }
        relief::scene(self.board().terrain(), &marks, view)
    }

    fn cover() -> Scene {
        cover::map(&[(3, 1), (21, 1), (12, 0)])
    }

    fn answer(board: &Arc<Board>) -> Scene {
        let marks = Marks {
            springs: board.springs().to_vec(),
            ..clues(board.setup())
        };
        relief::scene(board.terrain(), &marks, View::default())
    }
}

/// What the player is told.
pub fn clues(setup: &Setup) -> Marks {
    let gauge = |Gauge { cell, reading }| GaugeMark {
        cell,
        reading,
        placed: None,
    };
    Marks {
        coast: setup.gold().map_or(Coast::Mist, Coast::Gold),
        gauges: setup.gauges().map(gauge).collect(),
        ..Marks::default()
    }
}

/// What the map draws of `game`.
pub fn marks(game: &Game) -> Marks {
    let mut marks = position(game);
    light(&mut marks, game, &shaded(game));
    marks.hinted = hinted(game);
    // A clue that the hint has lit is already framed.
    let is_lit = |cell| marks.lights.iter().any(|light| light.clue == Some(cell));
    (marks.hinted).retain(|&cell| !(game.pins().is_empty() && is_lit(cell)));
    marks
}

/// The clues and the player's moves.
fn position(game: &Game) -> Marks {
    let setup = game.board().setup();
    let mut marks = clues(setup);
    for (mark, gauge) in marks.gauges.iter_mut().zip(setup.gauges()) {
        mark.placed = u8::try_from(game.springs_above(Clue::Gauge(gauge)).len()).ok();
    }
    marks.springs = game.springs().to_vec();
    if let Some(answer) = game.revealed() {
        (marks.answers, marks.struck) = (answer.to_vec(), game.wrong_springs());
        marks.answers.retain(|cell| !game.springs().contains(cell));
    }
    let dry = shown(setup).filter(|clue| matches!(clue, Clue::Dry(_)));
    let wet = dry.filter(|&clue| game.fill(clue) == Fill::Over);
    marks.wrong = wet.filter_map(Clue::cell).collect();
    for cell in Cell::all(setup.terrain().size()) {
        if let Some(ink) = game.ink(cell) {
            marks.write(cell, ink);
        }
    }
    marks
}

/// Lights the open cells of each clue that has a slot, and shades the catchments of the others.
fn light(marks: &mut Marks, game: &Game, clues: &[(usize, Clue)]) {
    for &(slot, clue) in clues {
        if slot < Game::MAX_PINS {
            let (cells, clue) = (game.open_cells(clue), clue.cell());
            marks.lights.push(Light { slot, clue, cells });
        } else if let Some(cell) = clue.cell() {
            marks.shaded.extend(game.board().terrain().catchment(cell));
        }
    }
}

/// The clues on the map. A gauge hides the shore that it stands on.
fn shown(setup: &Setup) -> impl Iterator<Item = Clue> {
    let is_shown = |clue: &Clue| clue.cell().and_then(|at| setup.clue_at(at)) == Some(*clue);
    setup.clues().iter().copied().filter(is_shown)
}

/// The clues that a spring on `cell` would feed.
fn fed(setup: &Setup, cell: Cell) -> Vec<Cell> {
    let fed = shown(setup).filter(|&clue| setup.is_site(cell) && setup.feeds(cell, clue));
    fed.filter_map(Clue::cell).collect()
}
