//! From fine heights to the whole numbers that players see, with a way down from every cell.

use std::collections::BinaryHeap;

use super::shape::FINE;
use crate::basin::terrain::{SEA, Spot, Terrain};

/// Heights are printed in small cells and spoken aloud, so they have two digits at most.
pub const MAX_HEIGHT: i32 = 99;

/// Rounds the land up to whole heights and fills its depressions.
pub fn settle(terrain: &mut Terrain) {
    for height in &mut terrain.heights {
        *height = (*height + FINE - 1) / FINE;
    }
    fill_depressions(terrain);
    while terrain.heights.iter().any(|&height| height > MAX_HEIGHT) {
        for height in &mut terrain.heights {
            *height -= *height / 8;
        }
        fill_depressions(terrain);
    }
}

/// Priority flood from the shore: each cell ends up above the one from which it was reached.
fn fill_depressions(terrain: &mut Terrain) {
    // Inverted, so that the lowest comes out first, and level cells in reading order.
    let key = |height: i32, spot: Spot| !((height as u32) << 12 | spot as u32);
    let mut reached = vec![false; terrain.heights.len()];
    let mut front = BinaryHeap::new();
    for spot in terrain.spots() {
        reached[spot] = !terrain.is_inland(spot);
        if reached[spot] && terrain.heights[spot] > SEA {
            front.push(key(terrain.heights[spot], spot));
        }
    }
    while let Some(lowest) = front.pop() {
        let spot = (!lowest & 0xFFF) as Spot;
        for side in 0..terrain.neighbours(spot).len() {
            let next = terrain.neighbours(spot)[side];
            if !std::mem::replace(&mut reached[next], true) {
                terrain.heights[next] = terrain.heights[next].max(terrain.heights[spot] + 1);
                front.push(key(terrain.heights[next], next));
            }
        }
    }
}
