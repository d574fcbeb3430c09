use super::shores::Shores;
use super::terrain::{Spot, Terrain};

/// Where the water of every cell meets the sea.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Flow {
    /// The shore cells in reading order. A cell's place here is its number in [`Shores`].
    pub shore: Vec<Spot>,
    /// For each cell, the shore cells that its water wets. Empty for sea.
    pub signatures: Box<[Shores]>,
}

impl Flow {
    pub fn new(terrain: &Terrain) -> Flow {
        let shore: Vec<Spot> = terrain.spots().filter(|&s| terrain.is_shore(s)).collect();
        let mut signatures = vec![Shores::NONE; terrain.heights.len()].into_boxed_slice();
        for (number, &spot) in shore.iter().enumerate() {
            signatures[spot] = Shores::only(number);
        }
        for spot in terrain.rising() {
            for &next in terrain.neighbours(spot) {
                if terrain.heights[next] < terrain.heights[spot] {
                    signatures[spot] |= signatures[next];
                }
            }
        }
        Flow { shore, signatures }
    }

    /// The shore cells that these springs wet between them.
    pub fn target(&self, springs: &[Spot]) -> Shores {
        let add = |gold, &spring: &Spot| gold | self.signatures[spring];
        springs.iter().fold(Shores::NONE, add)
    }

    /// Whether `spot` is land that wets only `gold`.
    pub fn is_candidate(&self, spot: Spot, gold: &Shores) -> bool {
        let signature = &self.signatures[spot];
        signature.is_within(gold) && !signature.is_empty()
    }

    /// Whether `spot` is a candidate into which no candidate drains.
    pub fn is_uppermost(&self, terrain: &Terrain, spot: Spot, gold: &Shores) -> bool {
        let feeds =
            |&n: &Spot| terrain.heights[n] > terrain.heights[spot] && self.is_candidate(n, gold);
        self.is_candidate(spot, gold) && !terrain.neighbours(spot).iter().any(feeds)
    }
}
