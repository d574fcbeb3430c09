use super::Walls;
use crate::{Cell, Side};

/// A cell by its place in reading order, which is how the generator and the solver name cells.
pub(super) type Spot = usize;

/// The height of the sea. Land is higher.
pub(super) const SEA: i32 = 0;

/// Heights on a square grid, and what lies beyond its sides.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Terrain {
    pub size: u8,
    pub walls: Walls,
    // Boxed slices, because a build for size turns each index into a `Vec` into a call.
    pub heights: Box<[i32]>,
    links: Box<[Links]>,
}

/// What a cell touches, worked out once because the generator asks millions of times.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Links {
    neighbours: [Spot; 4],
    count: u8,
    on_ocean: bool,
}

impl Terrain {
    pub fn new(size: u8, walls: Walls, heights: Box<[i32]>) -> Terrain {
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
        Terrain {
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
        let mut wet = vec![false; self.heights.len()];
        let mut river = vec![source];
        let mut done = 0;
        while let Some(&spot) = river.get(done) {
            done += 1;
            for &next in self.neighbours(spot) {
                if self.is_land(next) && self.heights[next] < self.heights[spot] && !wet[next] {
                    wet[next] = true;
                    river.push(next);
                }
            }
        }
        river
    }

    /// The land cells from lowest to highest, level ones in reading order.
    pub fn rising(&self) -> Vec<Spot> {
        let land = self.spots().filter(|&spot| self.is_land(spot));
        let mut keys: Vec<u32> = land
            .map(|spot| (self.heights[spot] as u32) << 12 | spot as u32)
            .collect();
        keys.sort_unstable();
        keys.iter().map(|key| (key & 0xFFF) as Spot).collect()
    }
}
