//! The questions that a player asks of any board by ear.

use game_core::{Cell, Side};

use super::handle::GridHandle;
use crate::i18n::{phrases, t};

/// Answers R, C and N: the row, the column and the neighbours of the cell with focus.
pub fn answer(letter: char, grid: GridHandle, describe: impl Fn(Cell) -> String) -> Option<String> {
    let (cursor, size) = (grid.cursor(), grid.size());
    let beside = |side| (cursor.step(side, size)).map_or_else(|| t!(grid_edge), &describe);
    match letter {
        'r' => Some(row(cursor, size, &describe)),
        'c' => Some(column(cursor, size, &describe)),
        'n' => Some(neighbours(beside)),
        _ => None,
    }
}

/// The first cell after `from`, or before it, that is `wanted`, wrapping around the board.
pub fn next_cell(
    from: Cell,
    size: u8,
    backwards: bool,
    wanted: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let cells: Vec<Cell> = Cell::all(size).filter(|&cell| wanted(cell)).collect();
    let next = match backwards {
        true => cells.iter().rfind(|&&cell| cell < from).or(cells.last()),
        false => cells.iter().find(|&&cell| cell > from).or(cells.first()),
    };
    next.copied()
}

/// The row of `cell`, with like cells in a run said once: "A1 to C1, ground. D1, canal."
pub fn row(cell: Cell, size: u8, describe: impl Fn(Cell) -> String) -> String {
    let cells = (0..size).map(|col| Cell::new(cell.row, col));
    runs(cells.map(|cell| (cell, describe(cell))).collect())
}

/// The column of `cell`, said as [`row`] says a row.
pub fn column(cell: Cell, size: u8, describe: impl Fn(Cell) -> String) -> String {
    let cells = (0..size).map(|row| Cell::new(row, cell.col));
    runs(cells.map(|cell| (cell, describe(cell))).collect())
}

/// What lies on each side: "North: edge. East: ground…"
pub fn neighbours(describe: impl Fn(Side) -> String) -> String {
    let [north, east, south, west] = Side::ALL.map(describe);
    t!(grid_neighbours, north, east, south, west)
}

fn runs(cells: Vec<(Cell, String)>) -> String {
    let sentence = |run: &[(Cell, String)]| {
        let cells = phrases::span(run[0].0, run[run.len() - 1].0);
        t!(grid_run, cells, what = run[0].1)
    };
    let sentences: Vec<String> = cells.chunk_by(|a, b| a.1 == b.1).map(sentence).collect();
    sentences.join(" ")
}
