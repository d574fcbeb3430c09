//! Land that can be nudged, one cell at a time, while its flow keeps up.

use crate::terrain::flow::Flow;
use crate::terrain::land::{Land, MAX_HEIGHT, SEA, Spot};
use crate::terrain::shores::Shores;

pub struct Clay {
    pub land: Land,
    pub flow: Flow,
    /// The land before any nudge.
    natural: Land,
    /// How many cells are not at their natural height.
    scars: usize,
    /// Each shore cell's own member of [`Shores`]. Nudges never move the coast.
    outlets: Box<[Shores]>,
    /// The last nudged cell and its height before.
    last_nudge: (Spot, i32),
    /// The signatures that the last nudge replaced.
    replaced: Vec<(Spot, Shores)>,
    /// The queue of [`Clay::reflow`] and its members, kept to spare an allocation each time.
    stale: Vec<Spot>,
    is_stale: Box<[bool]>,
}

impl Clay {
    pub fn new(land: &Land) -> Clay {
        let flow = Flow::new(land);
        let mut outlets = vec![Shores::NONE; land.heights.len()].into_boxed_slice();
        for (number, &spot) in flow.shore.iter().enumerate() {
            outlets[spot] = Shores::only(number);
        }
        Clay {
            land: land.clone(),
            natural: land.clone(),
            flow,
            scars: 0,
            outlets,
            last_nudge: (0, 0),
            replaced: Vec::new(),
            stale: Vec::new(),
            is_stale: vec![false; land.heights.len()].into_boxed_slice(),
        }
    }

    pub fn natural_height(&self, spot: Spot) -> i32 {
        self.natural.heights[spot]
    }

    pub fn scars(&self) -> usize {
        self.scars
    }

    /// Whether the water of `spot` wets more than that of any one cell below it. A spring must
    /// be such a fork, or that cell would do as well.
    pub fn is_fork(&self, spot: Spot) -> bool {
        let (heights, signatures) = (&self.land.heights, &self.flow.signatures);
        let equals = |&n: &Spot| heights[n] < heights[spot] && signatures[n] == signatures[spot];
        !self.land.neighbours(spot).iter().any(equals)
    }

    /// Sets the height of a land cell, unless that would leave a pit or raise a new peak.
    pub fn nudge(&mut self, spot: Spot, height: i32, work: &mut u32) -> bool {
        let before = self.land.heights[spot];
        if before == SEA || height == before || !(1..=MAX_HEIGHT).contains(&height) {
            return false;
        }
        self.set_height(spot, height);
        let around = self.land.neighbours(spot);
        if !self.is_sound(spot) || !around.iter().all(|&next| self.is_sound(next)) {
            self.set_height(spot, before);
            return false;
        }
        self.last_nudge = (spot, before);
        *work += 12 * self.reflow(spot);
        true
    }

    /// Takes back the last nudge.
    pub fn undo(&mut self) {
        let (spot, height) = self.last_nudge;
        self.set_height(spot, height);
        while let Some((spot, signature)) = self.replaced.pop() {
            self.flow.signatures[spot] = signature;
        }
    }

    fn set_height(&mut self, spot: Spot, height: i32) {
        let natural = self.natural_height(spot);
        self.scars -= usize::from(self.land.heights[spot] != natural);
        self.scars += usize::from(height != natural);
        self.land.heights[spot] = height;
    }

    fn is_sound(&self, spot: Spot) -> bool {
        let (land, height) = (&self.land, self.land.heights[spot]);
        let is_lower = |&next: &Spot| land.heights[next] < height;
        let drains = land.is_on_ocean(spot) || land.neighbours(spot).iter().any(is_lower);
        // A cell that stands above all its neighbours draws the eye.
        let prominence = land.prominence(spot);
        let is_modest = prominence <= 0 || prominence <= self.natural.prominence(spot);
        height == SEA || drains && is_modest
    }

    /// Brings signatures up to date around `nudged`, and uphill for as long as they change.
    /// Returns how many it looked at.
    fn reflow(&mut self, nudged: Spot) -> u32 {
        let (land, signatures) = (&self.land, &mut self.flow.signatures);
        self.replaced.clear();
        self.stale.clear();
        self.stale.push(nudged);
        self.stale.extend_from_slice(land.neighbours(nudged));
        let mut done = 0;
        while let Some(&spot) = self.stale.get(done) {
            done += 1;
            self.is_stale[spot] = false;
            let height = land.heights[spot];
            let mut signature = self.outlets[spot];
            for &next in land.neighbours(spot) {
                if land.heights[next] < height {
                    signature |= signatures[next];
                }
            }
            if signature != signatures[spot] {
                self.replaced.push((spot, signatures[spot]));
                signatures[spot] = signature;
                for &next in land.neighbours(spot) {
                    if land.heights[next] > height && !self.is_stale[next] {
                        self.is_stale[next] = true;
                        self.stale.push(next);
                    }
                }
            }
        }
        done as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Job;
    use crate::basin::generate::v0::natural_land;
    use crate::basin::{Config, Walls};
    use crate::rng::Rng;

    #[test]
    fn flow_keeps_up_with_nudges_and_undos() {
        let config = Config::new(9, 1, Walls::NONE, 6, 5, 1).unwrap();
        let mut clay = Clay::new(&Job::new(natural_land(config, 6)).finish());
        let (mut rng, mut made) = (Rng::new(*b"test", &[]), 0);
        for _ in 0..3000 {
            let spot = rng.below(81) as Spot;
            let height = clay.natural_height(spot) + rng.between(-4, 4);
            if clay.nudge(spot, height, &mut 0) {
                made += 1;
                if rng.below(2) == 0 {
                    clay.undo();
                }
            }
            assert_eq!(clay.flow, Flow::new(&clay.land));
            let is_scar = |&s: &Spot| clay.land.heights[s] != clay.natural_height(s);
            assert_eq!(clay.scars(), (0..81).filter(is_scar).count());
        }
        assert!(made > 500);
    }
}
