//! What a map shows besides its terrain.

use game_core::Cell;
use leptos::prelude::*;

/// The clues and moves on a map. By default there are none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub coast: Coast,
    /// Each is drawn with its river, and keeps its colour and pattern for as long as it stands.
    pub springs: Vec<Cell>,
    /// Springs that were revealed rather than found.
    pub answers: Vec<Cell>,
    /// Where water was poured to see where it goes.
    pub preview: Option<Cell>,
    /// Dry shore that is wet, or any other cell at fault.
    pub wrong: Vec<Cell>,
    pub gauges: Vec<GaugeMark>,
    pub catchments: Vec<Catchment>,
    pub ruled_out: Vec<Cell>,
    /// Painted cells, each with a colour from 0 to 2.
    pub notes: Vec<(Cell, u8)>,
    pub hinted: Vec<Cell>,
    /// The cell that awaits the second of two taps.
    pub armed: Option<Cell>,
    /// Whether the board is won: the water runs, and the player's working fades.
    pub running: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GaugeMark {
    pub cell: Cell,
    pub reading: u8,
    pub fill: Fill,
}

/// How the springs placed above a gauge compare with its reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fill {
    Short,
    Met,
    Over,
}

/// The land that drains to a clue.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Catchment {
    /// 0 to 2 each have a pattern of their own. Any other is a plain shade.
    pub slot: u8,
    pub clue: Cell,
    pub cells: Vec<Cell>,
}

/// One part of `marks`, so that a move redraws only what it changed.
pub(super) fn part<T>(marks: Signal<Marks>, of: fn(&Marks) -> &T) -> Memo<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    Memo::new(move |_| marks.with(|marks| of(marks).clone()))
}
