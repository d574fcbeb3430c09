//! What a map shows besides its terrain.

use game_core::Cell;
use game_core::basin::Ink;

/// The clues and moves on a map. By default there are none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub coast: Coast,
    pub gauges: Vec<GaugeMark>,
    /// Each is drawn with its river, in a colour and pattern of its own.
    pub springs: Vec<Cell>,
    /// Those of the springs that have been shown to be wrong.
    pub struck: Vec<Cell>,
    /// Springs that were revealed rather than found.
    pub answers: Vec<Cell>,
    /// Where water was poured to see where it goes.
    pub preview: Option<Cell>,
    /// Dry shore that is wet, or any other cell at fault.
    pub wrong: Vec<Cell>,
    /// The chosen clues. All else steps back while there are any.
    pub lights: Vec<Light>,
    /// Land that is outlined and shaded, with its heights left to read.
    pub shaded: Vec<Cell>,
    /// The clue that the shaded land drains to.
    pub outlet: Option<Cell>,
    /// The clues that the cell pointed at feeds.
    pub fed: Vec<Cell>,
    pub ruled_out: Vec<Cell>,
    /// Painted cells, by colour.
    pub notes: [Vec<Cell>; 3],
    pub hinted: Vec<Cell>,
}

/// What the shore tells.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Coast {
    /// Nothing, and it is left bare.
    #[default]
    Hidden,
    /// Nothing, and mist shows why.
    Mist,
    /// These cells are gold, and all other shore is dry.
    Gold(Vec<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaugeMark {
    pub cell: Cell,
    pub reading: u8,
    /// The player's springs above it. Without this it shows its reading alone.
    pub placed: Option<u8>,
}

/// A chosen clue, and its open cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    /// 0 to 2, each with an emblem and a colour.
    pub slot: usize,
    /// The total is nowhere.
    pub clue: Option<Cell>,
    pub cells: Vec<Cell>,
}

impl Marks {
    /// Adds what a player wrote on `cell`.
    pub fn write(&mut self, cell: Cell, ink: Ink) {
        match ink {
            Ink::RuledOut => self.ruled_out.push(cell),
            Ink::Note(colour) => self.notes[colour as usize].push(cell),
        }
    }

    pub(super) fn gold(&self) -> &[Cell] {
        match &self.coast {
            Coast::Gold(gold) => gold,
            Coast::Hidden | Coast::Mist => &[],
        }
    }
}
