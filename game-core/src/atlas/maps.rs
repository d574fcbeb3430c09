use std::sync::Arc;

use super::{Island, Stop};
use crate::Cell;
use crate::gauges::Board;
use crate::terrain::Terrain;

/// Every island and every board, checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Atlas {
    /// In the order of [`Island::ALL`].
    pub(super) charts: Vec<Chart>,
    /// In the order of [`Stop::all`].
    pub(super) boards: Vec<Arc<Board>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Chart {
    pub relief: Terrain,
    pub kilometres: u16,
}

impl Atlas {
    /// The board of `stop`, whose progress is kept under the stop's name.
    pub fn board(&self, stop: Stop) -> &Arc<Board> {
        &self.boards[stop.index()]
    }

    /// The island in finer detail than its boards have, over the same square. It drains.
    pub fn relief(&self, island: Island) -> &Terrain {
        &self.charts[island as usize].relief
    }

    /// The real length of a side of that square.
    pub fn kilometres(&self, island: Island) -> u16 {
        self.charts[island as usize].kilometres
    }

    /// Where the springs of `stop` lie on its island's [`relief`](Atlas::relief).
    pub fn springs_on_relief(&self, stop: Stop) -> Vec<Cell> {
        let board = self.board(stop);
        let coarse = u16::from(board.terrain().size());
        let fine = u16::from(self.relief(stop.island()).size());
        let middle = |line: u8| ((2 * u16::from(line) + 1) * fine / (2 * coarse)) as u8;
        let moved = |spring: &Cell| Cell::new(middle(spring.row), middle(spring.col));
        board.springs().iter().map(moved).collect()
    }
}
