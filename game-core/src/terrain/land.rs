//! The working form of a terrain. Released generators stand on it, so its answers never change.

use std::collections::BinaryHeap;

use super::Walls;
use crate::order;
use crate::{Cell, Side};

/// A cell by its place in reading order, which is how the generator and the solver name cells.
pub(crate) type Spot = usize;

/// The height of the sea. Land is higher.
pub(crate) const SEA: i32 = 0;

/// Heights are printed in small cells and spoken aloud, so they have two digits at most.
pub(crate) const MAX_HEIGHT: i32 = 99;

/// Heights on a square grid, and what lies beyond its sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Land {
    pub size: u8,
    pub walls: Walls,
    // Boxed slices, because a build for size turns each index into a `Vec` into a call.
    pub heights: Box<[i32]>,
    links: Box<[Links]>,
}

/// What a cell touches, worked out once because the generator asks millions of times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Links {
    neighbours: [Spot; 4],
    count: u8,
    on_ocean: bool,
}

impl Land {
    pub fn new(size: u8, walls: Walls, heights: Box<[i32]>) -> Land {
        let links_of = |cell: Cell| {
            let mut links = Links::default();
            for side in Side::ALL {
                if let Some(next) = cell.step(side, size) {
                    links.neighbours[usize::from(links.count)] = next.index(size);
                    links.count += 1;
                } else {
                    links.on_ocean |= !walls.has(side);
                }
            }
            links
        };
        Land {
            size,
            walls,
            heights,
            links: Cell::all(size).map(links_of).collect(),
        }
    }

    pub fn spots(&self) -> std::ops::Range<Spot> {
        0..self.heights.len()
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::from_index(spot, self.size)
    }

    pub fn spot(&self, cell: Cell) -> Option<Spot> {
        cell.is_within(self.size).then(|| cell.index(self.size))
    }

    #[inline(always)]
    pub fn neighbours(&self, spot: Spot) -> &[Spot] {
        let links = &self.links[spot];
        links.neighbours.split_at(links.count as usize).0
    }

    /// Whether `spot` is a border cell on an ocean side.
    pub fn is_on_ocean(&self, spot: Spot) -> bool {
        self.links[spot].on_ocean
    }

    #[inline(always)]
    pub fn is_land(&self, spot: Spot) -> bool {
        self.heights[spot] > SEA
    }

    pub fn is_shore(&self, spot: Spot) -> bool {
        self.is_land(spot)
            && (self.is_on_ocean(spot) || self.neighbours(spot).iter().any(|&n| !self.is_land(n)))
    }

    pub fn is_inland(&self, spot: Spot) -> bool {
        self.is_land(spot) && !self.is_shore(spot)
    }

    /// How far `spot` stands above its highest neighbour. It is negative on a slope.
    pub fn prominence(&self, spot: Spot) -> i32 {
        let around = self.neighbours(spot).iter();
        self.heights[spot] - around.fold(SEA, |most, &next| most.max(self.heights[next]))
    }

    /// The land cells that water from `source` wets, breadth-first.
    pub fn river(&self, source: Spot) -> Vec<Spot> {
        self.spread(vec![source], |from, to| SEA < to && to < from)
    }

    /// `start`, then breadth-first all that it leads to by steps between heights that `allow` passes.
    pub fn spread(&self, start: Vec<Spot>, allow: impl Fn(i32, i32) -> bool) -> Vec<Spot> {
        let mut seen = vec![false; self.heights.len()];
        start.iter().for_each(|&spot| seen[spot] = true);
        let (mut reached, mut done) = (start, 0);
        while let Some(&spot) = reached.get(done) {
            done += 1;
            for &next in self.neighbours(spot) {
                if !seen[next] && allow(self.heights[spot], self.heights[next]) {
                    seen[next] = true;
                    reached.push(next);
                }
            }
        }
        reached
    }

    /// Gives every cell a way down, and flattens the whole land if that takes it too high.
    pub fn fill(&mut self) {
        self.flood();
        while self.heights.iter().any(|&height| height > MAX_HEIGHT) {
            for height in &mut self.heights {
                *height -= *height / 8;
            }
            self.flood();
        }
    }

    /// Priority flood from the shore: each cell ends up above the one from which it was reached.
    fn flood(&mut self) {
        // Inverted, so that the lowest comes out first, and level cells in reading order.
        let key = |height: i32, spot: Spot| !((height as u32) << 12 | spot as u32);
        let mut reached = vec![false; self.heights.len()];
        let mut front = BinaryHeap::new();
        for spot in self.spots() {
            reached[spot] = !self.is_inland(spot);
            if reached[spot] && self.is_land(spot) {
                front.push(key(self.heights[spot], spot));
            }
        }
        while let Some(lowest) = front.pop() {
            let spot = (!lowest & 0xFFF) as Spot;
            for side in 0..self.neighbours(spot).len() {
                let next = self.neighbours(spot)[side];
                if !std::mem::replace(&mut reached[next], true) {
                    self.heights[next] = self.heights[next].max(self.heights[spot] + 1);
                    front.push(key(self.heights[next], next));
                }
            }
        }
    }

    /// The land cells from lowest to highest, level ones in reading order.
    pub fn rising(&self) -> Vec<Spot> {
        let mut land = Vec::from_iter(self.spots().filter(|&spot| self.is_land(spot)));
        order::sort_by_key(&mut land, |spot| self.heights[spot] as u32);
        land
    }
}
