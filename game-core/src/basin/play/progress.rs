//! The parts of a game that outlast a visit.

use super::{HintStage, Mark};
use crate::Cell;

/// Wrong taps and hints, counted together, that still earn two stars.
const TWO_STAR_HELP: u32 = 3;

/// All that a save keeps of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub position: Position,
    pub tally: Tally,
    /// The hint itself follows from the locked springs.
    pub hint: Option<HintStage>,
    pub answer_shown: bool,
}

/// What undo restores.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Position {
    pub locked: Vec<Cell>,
    pub ruled_out: Vec<Cell>,
    pub maybe: Vec<Cell>,
}

impl Position {
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        if self.ruled_out.contains(&cell) {
            Some(Mark::RuledOut)
        } else {
            self.maybe.contains(&cell).then_some(Mark::Maybe)
        }
    }

    pub fn set_mark(&mut self, cell: Cell, mark: Option<Mark>) {
        self.ruled_out.retain(|&marked| marked != cell);
        self.maybe.retain(|&marked| marked != cell);
        match mark {
            Some(Mark::RuledOut) => self.ruled_out.push(cell),
            Some(Mark::Maybe) => self.maybe.push(cell),
            None => {}
        }
    }
}

/// The help taken up to the first finish. Nothing ever takes it back.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// In reading order, each cell once.
    pub wrong: Vec<Cell>,
    pub hints: u32,
    pub gave_up: bool,
    pub stars: Option<u8>,
}

impl Tally {
    pub fn is_open(&self) -> bool {
        self.stars.is_none()
    }

    pub fn add_wrong(&mut self, cell: Cell) {
        if let Err(place) = self.wrong.binary_search(&cell) {
            self.wrong.insert(place, cell);
        }
    }

    pub fn finish(&mut self) {
        let stars = match self.hints.saturating_add(self.wrong.len() as u32) {
            _ if self.gave_up => 1,
            0 => 3,
            1..=TWO_STAR_HELP => 2,
            _ => 1,
        };
        self.stars.get_or_insert(stars);
    }
}
