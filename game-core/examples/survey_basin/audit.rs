//! The rules that every board obeys, checked from its heights alone.

use std::collections::BTreeSet;

use game_core::basin::Board;
use game_core::{Cell, Side};

pub fn neighbours(board: &Board, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
    let size = board.size();
    Side::ALL
        .into_iter()
        .filter_map(move |s| cell.step(s, size))
}

pub fn inland(board: &Board) -> Vec<Cell> {
    let is_inland = |&cell: &Cell| board.height(cell) > 0 && !is_shore(board, cell);
    Cell::all(board.size()).filter(is_inland).collect()
}

/// The shore cells that water from `source` wets.
pub fn signature(board: &Board, source: Cell) -> BTreeSet<Cell> {
    let falls = |from, to| (1..board.height(from)).contains(&board.height(to));
    let mut wet = spread(board, vec![source], falls);
    wet.retain(|&cell| is_shore(board, cell));
    wet
}

/// The first rule that `board` breaks.
pub fn fault(board: &Board) -> Option<&'static str> {
    let cells = || Cell::all(board.size());
    let sea = BTreeSet::from_iter(cells().filter(|&cell| board.height(cell) == 0));
    let open = Vec::from_iter(sea.iter().copied().filter(|&c| is_on_ocean(board, c)));
    let open = spread(board, open, |_, to| sea.contains(&to));
    let inland = inland(board);
    let falls =
        |&cell: &Cell| neighbours(board, cell).any(|n| board.height(n) < board.height(cell));
    let springs = BTreeSet::from_iter(board.springs().iter().copied());
    let wet = BTreeSet::from_iter(springs.iter().flat_map(|&cell| signature(board, cell)));
    let config = board.config()?;
    let is_whole = board.is_unique() && springs.len() == usize::from(config.springs());

    let rules = [
        (open == sea, "some sea is cut off from the ocean"),
        (sea.len() * 10 <= cells().count() * 3, "under 70% is land"),
        (inland.iter().all(falls), "a cell does not drain"),
        (
            cells().all(|c| board.height(c) <= 99),
            "a height has three digits",
        ),
        (
            cells().all(|c| board.is_shore(c) == is_shore(board, c)),
            "the shore is wrong",
        ),
        (
            springs.len() == board.springs().len(),
            "two springs share a cell",
        ),
        (
            (1..=config.springs().into()).contains(&springs.len()),
            "the count of springs is wrong",
        ),
        (
            springs.iter().all(|s| inland.contains(s)),
            "a spring is not inland",
        ),
        (
            wet.iter().eq(board.target()),
            "the target is not what the springs wet",
        ),
        (
            is_whole || !config.is_roomy(),
            "roomy, but not unique with all its springs",
        ),
    ];
    rules.into_iter().find(|rule| !rule.0).map(|rule| rule.1)
}

fn is_on_ocean(board: &Board, cell: Cell) -> bool {
    let is_ocean = |side| cell.step(side, board.size()).is_none() && !board.walls().has(side);
    Side::ALL.into_iter().any(is_ocean)
}

fn is_shore(board: &Board, cell: Cell) -> bool {
    board.height(cell) > 0
        && (is_on_ocean(board, cell) || neighbours(board, cell).any(|n| board.height(n) == 0))
}

fn spread(
    board: &Board,
    mut front: Vec<Cell>,
    passes: impl Fn(Cell, Cell) -> bool,
) -> BTreeSet<Cell> {
    let mut reached = BTreeSet::new();
    while let Some(cell) = front.pop() {
        if reached.insert(cell) {
            front.extend(neighbours(board, cell).filter(|&next| passes(cell, next)));
        }
    }
    reached
}
