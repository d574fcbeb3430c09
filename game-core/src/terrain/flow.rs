use super::land::{Land, Spot};
use super::shores::Shores;

/// Where the water of every cell meets the sea.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flow {
    /// The shore cells in reading order. A cell's place here is its number in [`Shores`].
    pub shore: Vec<Spot>,
    /// For each cell, the shore cells that its water wets. Empty for sea.
    pub signatures: Box<[Shores]>,
}

impl Flow {
    pub fn new(land: &Land) -> Flow {
        let shore: Vec<Spot> = land.spots().filter(|&s| land.is_shore(s)).collect();
        let mut signatures = vec![Shores::NONE; land.heights.len()].into_boxed_slice();
        for (number, &spot) in shore.iter().enumerate() {
            signatures[spot] = Shores::only(number);
        }
        for spot in land.rising() {
            for &next in land.neighbours(spot) {
                if land.heights[next] < land.heights[spot] {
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
    pub fn is_uppermost(&self, land: &Land, spot: Spot, gold: &Shores) -> bool {
        let feeds = |&n: &Spot| land.heights[n] > land.heights[spot] && self.is_candidate(n, gold);
        self.is_candidate(spot, gold) && !land.neighbours(spot).iter().any(feeds)
    }
}
