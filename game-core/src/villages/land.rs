use super::cells::Cells;
use super::tile::Tile;
use crate::Cell;

/// The tiles of a board as sets that never overlap. A cell in none of them is an obstacle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Land {
    pub size: u8,
    pub well: Cells,
    pub villages: Cells,
    pub canals: Cells,
    pub ground: Cells,
    pub rock: Cells,
}

impl Land {
    pub fn tile(&self, cell: Cell) -> Tile {
        let sets = [
            (self.ground, Tile::Ground),
            (self.rock, Tile::Rock),
            (self.canals, Tile::Canal),
            (self.villages, Tile::Village),
            (self.well, Tile::Well),
        ];
        let found = sets.into_iter().find(|(set, _)| set.contains(cell));
        found.map_or(Tile::Obstacle, |(_, tile)| tile)
    }

    /// The cells that carry water without being dug.
    pub fn free(&self) -> Cells {
        self.well | self.villages | self.canals
    }

    pub fn diggable(&self) -> Cells {
        self.ground | self.rock
    }

    /// The drops that it takes to dig these cells.
    pub fn cost(&self, dug: Cells) -> u32 {
        (dug & self.ground).len() + 2 * (dug & self.rock).len()
    }

    /// The cells that water reaches from the well.
    pub fn wet(&self, dug: Cells) -> Cells {
        self.well.flood(self.free() | dug)
    }

    pub fn waters_all(&self, dug: Cells) -> bool {
        (self.villages - self.wet(dug)).is_empty()
    }

    /// The fewest drops that bring water from `wet` to any of `goals`, if it can get there.
    pub fn distance(&self, wet: Cells, goals: Cells) -> Option<u32> {
        let free = self.free();
        let (mut before, mut reached) = (Cells::NONE, wet.flood(free));
        let mut drops = 0;
        while !reached.meets(goals) {
            let dug = (reached.grown() & self.ground) | (before.grown() & self.rock);
            let next = (reached | dug).flood(free);
            if next == before {
                return None;
            }
            (before, reached, drops) = (reached, next, drops + 1);
        }
        Some(drops)
    }

    /// The dug cells at which a network branches: without one, it would fall into three or more
    /// parts that each hold the well or a village.
    pub fn forks(&self, dug: Cells) -> Cells {
        let (wet, ends) = (self.wet(dug), self.well | self.villages);
        let is_fork = |&cell: &Cell| {
            let (only, rest) = (Cells::only(cell), wet - Cells::only(cell));
            (only.grown() & rest).len() >= 3
                && rest.groups().filter(|part| part.meets(ends)).count() >= 3
        };
        (dug & wet).iter().filter(is_fork).collect()
    }
}
