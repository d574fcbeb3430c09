use std::sync::Arc;

use super::{Action, Board, Game, Setup, Terrain};
use crate::Cell;
use crate::guide::{Cue, Guided};

const SPRING: Cell = Cell::new(2, 2);
const GOLD: Cell = Cell::new(4, 1);

/// It reaches all the gold, but dry shore too.
const TOO_HIGH: Cell = Cell::new(1, 2);

/// A slope with two valleys that run south to the ocean. Gauges teaches on it too.
pub(crate) fn two_valleys() -> Terrain {
    let heights = [
        [7, 8, 9, 8, 7],
        [6, 7, 8, 7, 6],
        [5, 4, 6, 4, 5],
        [3, 2, 6, 2, 3],
        [1, 1, 1, 1, 1],
    ];
    let walls = "NEW".parse().unwrap_or_default();
    Terrain::new(5, walls, heights.as_flattened()).expect("there are five rows of five heights")
}

impl Guided for Game {
    fn tiny() -> Arc<Board> {
        let setup = Setup::new(two_valleys(), &[SPRING]);
        Arc::new(Board::new(
            setup.expect("the land drains, and the spring is inland"),
        ))
    }

    fn cue(&self) -> Cue {
        match (self.wrong_taps(), self.asked()) {
            _ if self.is_solved() => Cue::DONE,
            (0, None) => Cue::choose("gold", GOLD),
            (0, Some(_)) => Cue::choose("pour", TOO_HIGH),
            _ => Cue::choose("spring", SPRING),
        }
    }

    fn examples() -> [Vec<Action>; 3] {
        let moves = [
            Action::Tap(SPRING),
            Action::Ask(GOLD),
            Action::Tap(TOO_HIGH),
        ];
        moves.map(|action| vec![action])
    }
}
