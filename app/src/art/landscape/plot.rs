//! What a landscape is made of.

use game_core::Cell;

use crate::art::draw::{Pen, outline};

/// What lies on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Ground,
    Rock,
    Obstacle,
    Canal,
    Well,
    Village,
}

/// How round the corners of a bank are.
const CORNER: i32 = 36;

pub fn size(plots: &[Plot]) -> u8 {
    u8::try_from(plots.len().isqrt()).unwrap_or(u8::MAX)
}

/// The cells that hold `wanted`.
pub fn cells(plots: &[Plot], wanted: Plot) -> impl Iterator<Item = Cell> {
    let size = size(plots);
    Cell::all(size).filter(move |cell| plots[cell.index(size)] == wanted)
}

/// The rounded edge of a set of cells.
pub fn banks(size: u8, cells: impl Iterator<Item = Cell>) -> String {
    let cells: Vec<[i32; 2]> = (cells.map(|cell| [cell.col, cell.row].map(i32::from))).collect();
    outline(size, CORNER, &|x, y| cells.contains(&[x, y])).finish()
}

/// One `shape` on each cell that holds `wanted`.
pub fn stamp(plots: &[Plot], wanted: Plot, shape: &str) -> String {
    Pen::stamp(cells(plots, wanted), shape).finish()
}
