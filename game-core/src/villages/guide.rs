use std::sync::Arc;

use super::{Action, Board, Game, Setup};
use crate::Cell;
use crate::guide::{Cue, Guided};

#[rustfmt::skip]
const DRAWING: [&str; 6] = [
    "......",
    ".V.V..",
    ".....#",
    "#.~...",
    "W.~.#.",
    "......",
];

/// The one par network, from the well outwards, with what each of its cells teaches.
const NETWORK: [(&str, Cell); 3] = [
    ("dig", Cell::new(4, 1)),
    ("canal", Cell::new(2, 2)),
    ("par", Cell::new(1, 2)),
];

impl Guided for Game {
    fn tiny() -> Arc<Board> {
        let setup = Setup::from_rows(&DRAWING).expect("the drawing is a valid board");
        Arc::new(Board::new(setup))
    }

    fn cue(&self) -> Cue {
        let is_stray = |cell: &Cell| NETWORK.iter().all(|(_, needed)| needed != cell);
        let stray = self.dug().into_iter().find(is_stray);
        let missing = NETWORK.into_iter().find(|&(_, cell)| !self.is_dug(cell));
        let step = stray.map(|cell| ("fill", cell)).or(missing);
        step.map_or(Cue::DONE, |(idea, cell)| Cue::choose(idea, cell))
    }

    fn examples() -> [Vec<Action>; 3] {
        let dig = NETWORK.map(|(_, cell)| Action::Toggle(cell));
        [0, 1, 3].map(|dug| dig[..dug].to_vec())
    }
}
