use super::Kind;
use crate::villages::Tile;
use crate::{Cell, Side};

/// What can be done to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// One higher. Sea becomes land.
    Raise,
    /// One lower. The lowest land becomes sea.
    Lower,
    /// Exactly this high. 0 is sea.
    Height(u16),
    /// Sea. On its own, it turns sea back into land.
    Sea,
    /// Places a spring, or lifts one.
    Spring,
    /// Places a gauge, or lifts one.
    Gauge,
    /// Lays a tile of Villages, or turns that tile back into ground. The well moves.
    Tile(Tile),
}

impl Brush {
    /// Whether it paints land, and so can be dragged.
    pub fn spreads(self) -> bool {
        !matches!(
            self,
            Brush::Spring | Brush::Gauge | Brush::Tile(Tile::Well | Tile::Village)
        )
    }
}

/// A change to a draft.
///
/// A stroke, a typed height and a series of sizes each take several actions, and are undone as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Uses a brush on one cell.
    Paint(Brush, Cell),
    /// Drags a brush from one cell to another, continuing a stroke that ended on the first.
    /// A stroke changes no cell twice, and passes under the well and the villages.
    Stroke(Brush, [Cell; 2]),
    /// Types a digit of a cell's height. A second follows the first, and a third starts again.
    Digit(Cell, u8),
    /// Ends a stroke, a typed height or a series of sizes.
    End,
    /// Lifts a cell's spring or gauge, or turns its tile into ground.
    Erase(Cell),
    /// Builds or removes the wall on a side.
    Wall(Side, bool),
    /// Hides the coast of a Gauges board in mist, or shows it.
    Mist(bool),
    /// Adds or cuts off rows at the south and columns at the east. In a series each size starts
    /// from the first board, so passing through a smaller one loses nothing.
    Resize(u8),
    /// Turns Basin into Gauges, or back. Gauges and mist wait, unseen, while it is Basin.
    Convert(Kind),
    /// Fills every lake and hollow, so that all land drains.
    Fill,
    /// Places all of these gauges.
    AddGauges(Vec<Cell>),
    /// Lifts every gauge.
    RemoveGauges,
    /// Takes the last change back.
    Undo,
    /// Makes the last undone change again.
    Redo,
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The cell is now this high, or sea at 0.
    Height(Cell, u16),
    /// The cell now has a spring, or has lost it.
    Spring(Cell, bool),
    /// The cell now has a gauge, or has lost it.
    Gauge(Cell, bool),
    /// The cell now has this tile.
    Tile(Cell, Tile),
    /// The stroke has changed this many cells so far.
    Stroke(usize),
    /// There is nothing to tell.
    Ended,
    /// The side now has a wall, or is ocean.
    Wall(Side, bool),
    /// The coast is now in mist, or clear.
    Mist(bool),
    /// The board has a new size.
    Resized {
        /// Cells along each side.
        size: u8,
        /// How many springs, gauges, wells and villages were cut off.
        lost: usize,
    },
    /// The board is now of this puzzle.
    Converted(Kind),
    /// These cells have new heights.
    Filled(Vec<Cell>),
    /// These cells have new gauges.
    GaugesAdded(Vec<Cell>),
    /// Every gauge is gone.
    GaugesRemoved,
    /// A change to these cells, or with none to the whole board, was taken back.
    Undone(Vec<Cell>),
    /// A change to these cells, or with none to the whole board, was made again.
    Redone(Vec<Cell>),
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The cell would be higher than land may be.
    TooHigh(Cell),
    /// The cell is sea, so it cannot be lowered or take a gauge.
    Sea(Cell),
    /// The cell is shore or sea, so it cannot take a spring.
    NotInland(Cell),
    /// The board has this many springs, which is the most.
    TooManySprings(usize),
    /// The board would have more than this many gauges.
    TooManyGauges(usize),
    /// The board has this many villages, which is the most.
    TooManyVillages(usize),
    /// One side must stay ocean.
    LastOcean,
    /// The cell has nothing to erase.
    NothingThere(Cell),
    /// All land drains already.
    NothingToFill,
    /// There is no gauge to lift.
    NoGauges,
    /// No change has been made.
    NothingToUndo,
    /// No change has been undone.
    NothingToRedo,
    /// This puzzle has no such brush, setting, size or cell.
    Unfit,
}
