//! Aging: droplets run downhill, pick up soil where it is steep and drop it where it is flat.

use super::shape::FINE;
use crate::Side;
use crate::basin::shores::Shores;
use crate::basin::terrain::{SEA, Spot, Terrain};
use crate::job::pause;
use crate::rng::Rng;

/// Showers in each step of aging. The land is checked after each, so backing off is gradual.
const SHOWERS: u32 = 4;

/// The least share of cells that stay land, in percent.
const MIN_LAND: usize = 74;

/// The least share of the inland cells that stay inland, in percent: springs need the room.
const MIN_INLAND: usize = 55;

/// The most water that a droplet gathers.
const MAX_WATER: i32 = 6;

/// The soil that each unit of water takes from the shore cell where it meets the sea.
const MOUTH_CUT: i32 = 24;

/// A bank higher than this above a worn cell slumps, which widens gorges into valleys.
const STEEPEST_BANK: i32 = 4 * FINE;

/// Rains on `terrain`, and stops before the shower that would drown too much of it.
pub async fn erode(terrain: &mut Terrain, aging: u8, seed: u32) {
    let mut rng = Rng::new(*b"bage", &[seed]);
    let cells = terrain.heights.len();
    let inland_before = count(terrain, Terrain::is_inland);
    // Counted by the coast, which all droplets reach, so that it wears alike whatever the walls.
    let droplets = terrain.walls.coast(terrain.size) * (u32::from(terrain.size) + 30) / 250 + 1;
    for shower in 0..u32::from(aging) * SHOWERS {
        let before = terrain.heights.clone();
        for _ in 0..droplets {
            let start = rng.below(cells as u32) as Spot;
            run_droplet(terrain, start, &mut rng);
        }
        let land = count(terrain, Terrain::is_land);
        let inland = count(terrain, Terrain::is_inland);
        if land * 100 < cells * MIN_LAND
            || inland * 100 < inland_before * MIN_INLAND
            || land - inland > Shores::CAPACITY
        {
            terrain.heights = before;
            return;
        }
        if cells > 200 && shower % (2 * SHOWERS) == 0 {
            pause().await;
        }
    }
}

fn count(terrain: &Terrain, test: fn(&Terrain, Spot) -> bool) -> usize {
    terrain.spots().filter(|&spot| test(terrain, spot)).count()
}

fn run_droplet(terrain: &mut Terrain, mut spot: Spot, rng: &mut Rng) {
    if !terrain.is_land(spot) {
        return;
    }
    let mut load = 0;
    for run in 1..=2 * i32::from(terrain.size) {
        // A droplet gathers water as it goes, so it cuts valleys and spares the ridges.
        let water = (run + 1).min(MAX_WATER);
        if terrain.is_shore(spot) {
            wear(terrain, spot, water * MOUTH_CUT);
            return;
        }
        let (next, fall) = way_down(terrain, spot, rng);
        let capacity = fall.clamp(0, 4 * FINE) * water * water / 10;
        // Never below the next cell, which would dig a pit.
        let taken = ((capacity - load) / 8).min(fall.max(0) / 2);
        wear(terrain, spot, taken);
        load += taken;
        spot = next;
    }
}

/// Where a droplet rolls next, and how far it falls. It wavers, and may cut across a corner:
/// on four directions alone, every valley would be a straight trench.
fn way_down(terrain: &Terrain, spot: Spot, rng: &mut Rng) -> (Spot, i32) {
    let (size, from) = (terrain.size, terrain.cell(spot));
    let (mut best, mut steepest) = ((spot, 0), i32::MIN);
    for side in Side::ALL {
        let ahead = from.step(side, size);
        let corner = ahead.and_then(|cell| cell.step(Side::ALL[(side as usize + 1) % 4], size));
        for (cell, tenths) in [(ahead, 10), (corner, 8)] {
            let Some(next) = cell.map(|cell| cell.index(size)) else {
                continue;
            };
            let fall = terrain.heights[spot] - terrain.heights[next];
            let steepness = fall * tenths / 10 + rng.between(0, FINE);
            if steepness > steepest && terrain.is_land(next) {
                (best, steepest) = ((next, fall), steepness);
            }
        }
    }
    best
}

/// Takes `soil` from a cell, or adds it if negative. Its banks follow in part.
fn wear(terrain: &mut Terrain, spot: Spot, soil: i32) {
    lower(terrain, spot, soil);
    for side in 0..terrain.neighbours(spot).len() {
        let bank = terrain.neighbours(spot)[side];
        let cliff = terrain.heights[bank] - terrain.heights[spot] - STEEPEST_BANK;
        if terrain.is_land(bank) {
            lower(terrain, bank, soil / 4 + cliff.max(0) / 8);
        }
    }
}

/// Only a shore cell can sink, so the sea is always joined to the ocean.
fn lower(terrain: &mut Terrain, spot: Spot, soil: i32) {
    let height = terrain.heights[spot] - soil;
    terrain.heights[spot] = match height {
        ..=SEA => SEA + i32::from(!terrain.is_shore(spot)),
        _ => height,
    };
}
