//! A board's tiles as sets of cells, and the searches on them.
//!
//! A set is a `u64` with one bit for each cell in reading order, so that a search advances its
//! whole frontier with a few shifts. That is what lets the generator try thousands of edits.

use super::{SIZE, VILLAGE, WELL};
use crate::{Cell, Side};

pub(super) type Cells = u64;

const WEST_EDGE: Cells = 0x0101_0101_0101_0101;
const EAST_EDGE: Cells = WEST_EDGE << 7;
pub(super) const START: Cells = only(WELL);
pub(super) const GOAL: Cells = only(VILLAGE);

/// The set of just this cell, which is empty if the cell is off the board.
pub(super) const fn only(cell: Cell) -> Cells {
    if cell.is_within(SIZE) {
        1 << cell.index(SIZE)
    } else {
        0
    }
}

pub(super) fn set_of(cells: &[Cell]) -> Cells {
    cells.iter().fold(0, |set, &cell| set | only(cell))
}

/// The cells one step from `cells` towards `side`.
pub(super) fn shifted(cells: Cells, side: Side) -> Cells {
    match side {
        Side::North => cells >> SIZE,
        Side::East => (cells & !EAST_EDGE) << 1,
        Side::South => cells << SIZE,
        Side::West => (cells & !WEST_EDGE) >> 1,
    }
}

/// The cells one step right or down: towards the village.
pub(super) fn ahead(cells: Cells) -> Cells {
    shifted(cells, Side::East) | shifted(cells, Side::South)
}

/// The cells one step left or up: away from the village.
pub(super) fn behind(cells: Cells) -> Cells {
    shifted(cells, Side::West) | shifted(cells, Side::North)
}

pub(super) fn around(cells: Cells) -> Cells {
    ahead(cells) | behind(cells)
}

/// `cells` and all that can be reached from them by taking `step` again and again inside `within`.
pub(super) fn flood(mut cells: Cells, within: Cells, step: impl Fn(Cells) -> Cells) -> Cells {
    loop {
        let grown = cells | (step(cells) & within);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}

/// The tiles of a board. The two sets are disjoint, and hold neither the well nor the village.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Land {
    pub obstacles: Cells,
    pub canals: Cells,
}

impl Land {
    /// The cells that use no water.
    pub fn free(self) -> Cells {
        self.canals | START | GOAL
    }

    pub fn ground(self) -> Cells {
        !(self.obstacles | self.free())
    }

    /// The cheapest way on from the end of `path` to the village that avoids the rest of `path`,
    /// or the whole route if `path` is empty. Of equally cheap ways it is one with fewest cells.
    pub fn way_on(self, path: &[Cell]) -> Option<Vec<Cell>> {
        // A drop outweighs any number of steps.
        const DROP: u32 = 64;
        const FAR: u32 = u32::MAX / 2;
        let closed = self.obstacles | set_of(path);
        // For each open cell, the cost of the rest of the way, the cell itself included.
        let mut costs = [FAR; 64];
        costs[VILLAGE.index(SIZE)] = 0;
        let best_neighbour = |cell: Cell, costs: &[u32; 64]| {
            [Side::East, Side::South, Side::West, Side::North]
                .into_iter()
                .filter_map(|side| cell.step(side, SIZE))
                .map(|next| (costs[next.index(SIZE)], next))
                .min_by_key(|&(cost, _)| cost)
                .filter(|&(cost, _)| cost < FAR)
        };
        let mut settled = false;
        while !std::mem::replace(&mut settled, true) {
            for index in (0..costs.len()).rev() {
                let cell = Cell::from_index(index, SIZE);
                if closed & only(cell) == 0
                    && let Some((rest, _)) = best_neighbour(cell, &costs)
                {
                    let cost = rest + 1 + DROP * u32::from(self.ground() & only(cell) != 0);
                    if cost < costs[index] {
                        (costs[index], settled) = (cost, false);
                    }
                }
            }
        }
        let (mut end, mut way) = match path.last() {
            Some(&end) => (end, Vec::new()),
            None => (WELL, vec![WELL]),
        };
        while end != VILLAGE {
            (_, end) = best_neighbour(end, &costs)?;
            way.push(end);
        }
        Some(way)
    }
}
