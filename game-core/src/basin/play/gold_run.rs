use crate::basin::Board;
use crate::{Cell, Side};

/// A straight stretch of gold shore, to be read out as "north, C1 to F1".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoldRun {
    /// The side on which all of its cells touch water.
    pub side: Side,
    /// Its first cell in reading order.
    pub from: Cell,
    /// Its last cell, which is `from` again in a run of one.
    pub to: Cell,
}

impl Board {
    /// The target as runs, clockwise by side from north. Each gold cell is in exactly one.
    pub fn gold_runs(&self) -> Vec<GoldRun> {
        let mut left = self.target().to_vec();
        let mut by_side = [const { Vec::new() }; 4];
        while let Some(&from) = left.first() {
            let (mut side, mut cells) = (Side::North, Vec::new());
            for facing in Side::ALL {
                let stretch = self.stretch(from, facing, &left);
                if stretch.len() > cells.len() {
                    (side, cells) = (facing, stretch);
                }
            }
            left.retain(|cell| *cell != from && !cells.contains(cell));
            let to = cells.pop().unwrap_or(from);
            by_side[side as usize].push(GoldRun { side, from, to });
        }
        by_side.concat()
    }

    /// The cells of `among` that follow on from `from` with water on the same side.
    fn stretch(&self, from: Cell, facing: Side, among: &[Cell]) -> Vec<Cell> {
        let along = match facing {
            Side::North | Side::South => Side::East,
            Side::East | Side::West => Side::South,
        };
        std::iter::successors(Some(from), |cell| cell.step(along, self.size()))
            .take_while(|&cell| among.contains(&cell) && self.terrain().faces_water(cell, facing))
            .collect()
    }
}
