//! Basin's configs and moves as strategies, and its answers by brute force.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use game_core::Cell;
use game_core::basin::{Action, Axis, Board, Colour, Config, Ink, Mark, Walls};
use proptest::prelude::*;

/// Any config of these sizes.
pub fn configs(sizes: RangeInclusive<u8>) -> impl Strategy<Value = Config> {
    let settings = (
        sizes,
        1..=6_u8,
        0..=14_u32,
        0..=10_u8,
        0..=10_u8,
        any::<u32>(),
    );
    settings.prop_map(|(size, springs, walls, aging, reach, seed)| {
        let config = Config::new(size, springs, Walls::NONE, aging, reach, seed);
        config.unwrap().with(Axis::Walls, walls).unwrap()
    })
}

/// A move that fits any board.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    kind: u8,
    row: u8,
    col: u8,
}

impl Move {
    /// The action on `board`. Its cell now and then lies off the board.
    pub fn on(self, board: &Board) -> Action {
        let span = board.size() + 1;
        let cell = Cell::new(self.row % span, self.col % span);
        let pick = |cells: &[Cell]| cells[usize::from(self.row) % cells.len()];
        let note = Ink::Note(Colour::ALL[usize::from(self.kind % 3)]);
        match self.kind {
            0..8 => Action::Tap(pick(board.springs())),
            8..16 => Action::Tap(cell),
            16..18 => Action::Mark(cell, Mark::Maybe),
            18..21 => Action::Mark(cell, Mark::RuledOut),
            21..24 => Action::Write(cell, note),
            24..27 => Action::StartStroke(cell, note),
            27..33 => Action::ContinueStroke(cell),
            33..39 => Action::Undo,
            39..42 => Action::Redo,
            42..45 => Action::Hint,
            45..47 => Action::Restart,
            47 => Action::Ask(pick(board.target())),
            48 => Action::Dismiss,
            _ => Action::GiveUp,
        }
    }
}

/// Up to `most` moves.
pub fn moves(most: usize) -> impl Strategy<Value = Vec<Move>> {
    let one = (0..50_u8, any::<u8>(), any::<u8>());
    prop::collection::vec(
        one.prop_map(|(kind, row, col)| Move { kind, row, col }),
        0..=most,
    )
}

/// The shore that water from `cell` wets.
pub fn wets(board: &Board, cell: Cell) -> BTreeSet<Cell> {
    let river = board.river(cell).into_iter();
    river.filter(|&cell| board.is_shore(cell)).collect()
}

/// Every set of as many land cells as there are springs that wets exactly the gold, found by trying
/// them all. Only for the smallest boards.
pub fn answers(board: &Board) -> Vec<Vec<Cell>> {
    let land = Cell::all(board.size()).filter(|&cell| !board.is_sea(cell));
    let mut sets = vec![Vec::new()];
    for cell in land.filter(|&cell| wets(board, cell).iter().all(|&wet| board.is_gold(wet))) {
        let open = sets.iter().filter(|set| set.len() < board.springs().len());
        sets.extend(Vec::from_iter(open.map(|set| [&set[..], &[cell]].concat())));
    }
    sets.retain(|set| {
        let wet = BTreeSet::from_iter(set.iter().flat_map(|&cell| wets(board, cell)));
        set.len() == board.springs().len() && wet.iter().eq(board.target())
    });
    sets
}
