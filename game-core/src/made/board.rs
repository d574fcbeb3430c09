use std::sync::Arc;

use super::Plan;
use crate::{basin, gauges, villages};

/// A board of any puzzle that can be made by hand.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    /// A Basin board.
    Basin(Arc<basin::Board>),
    /// A Gauges board.
    Gauges(Arc<gauges::Board>),
    /// A Villages board.
    Villages(Arc<villages::Board>),
}

impl Board {
    /// The board itself, as its puzzle's [`Board`](crate::puzzle::Boards::Board).
    pub(crate) fn as_any(&self) -> &dyn std::any::Any {
        match self {
            Board::Basin(board) => board,
            Board::Gauges(board) => board,
            Board::Villages(board) => board,
        }
    }

    /// The opposite of [`Board::as_any`].
    pub(crate) fn of(board: &dyn std::any::Any) -> Option<Board> {
        (board.downcast_ref().cloned().map(Board::Basin))
            .or_else(|| board.downcast_ref().cloned().map(Board::Gauges))
            .or_else(|| board.downcast_ref().cloned().map(Board::Villages))
    }

    /// What a maker would place to get this board.
    pub fn plan(&self) -> Plan {
        match self {
            Board::Basin(board) => Plan::Basin {
                terrain: board.terrain().clone(),
                springs: board.springs().to_vec(),
            },
            Board::Gauges(board) => Plan::Gauges {
                terrain: board.terrain().clone(),
                springs: board.springs().to_vec(),
                gauges: board.setup().gauges().map(|gauge| gauge.cell).collect(),
                mist: board.setup().is_misty(),
            },
            Board::Villages(board) => Plan::Villages {
                size: board.setup().size(),
                tiles: board.setup().tiles(),
            },
        }
    }

    /// The par of a Villages board.
    pub fn par(&self) -> Option<u32> {
        match self {
            Board::Villages(board) => Some(board.par()),
            Board::Basin(_) | Board::Gauges(_) => None,
        }
    }

    /// Whether it is a Gauges board whose one answer takes trial and error.
    pub fn needs_trial(&self) -> bool {
        matches!(self, Board::Gauges(board) if board.needs_trial())
    }
}
