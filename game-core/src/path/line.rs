use super::land::{Cells, only};
use crate::Cell;

/// The cells after `from` up to `to` on a straight or staircase line that avoids `closed`.
///
/// It stands for the cells that a fast pointer crossed unseen, so it keeps as near to the
/// straight line as it can, and never steps away from `to`.
pub(super) fn line(from: Cell, to: Cell, closed: Cells) -> Option<Vec<Cell>> {
    let mut cells = vec![from];
    let mut tried = closed;
    while let Some(&end) = cells.last() {
        if end == to {
            return Some(cells.split_off(1));
        }
        let steps = [
            Cell::new(end.row, towards(end.col, to.col)),
            Cell::new(towards(end.row, to.row), end.col),
        ];
        let next = steps
            .into_iter()
            .filter(|&next| next != end && tried & only(next) == 0)
            .min_by_key(|&next| stray(from, to, next));
        if let Some(next) = next {
            tried |= only(next);
            cells.push(next);
        } else {
            cells.pop();
        }
    }
    None
}

fn towards(at: u8, goal: u8) -> u8 {
    at + u8::from(at < goal) - u8::from(at > goal)
}

/// How far `cell` is from the straight line, in units that only serve for comparing.
fn stray(from: Cell, to: Cell, cell: Cell) -> u32 {
    let span = |a: u8, b: u8| u32::from(a.abs_diff(b));
    (span(from.row, cell.row) * span(from.col, to.col))
        .abs_diff(span(from.col, cell.col) * span(from.row, to.row))
}
