//! Aging: droplets run downhill, pick up soil where it is steep and drop it where it is flat.

use super::shape::FINE;
use crate::Side;
use crate::job::pause;
use crate::rng::Rng;
use crate::terrain::land::{Land, SEA, Spot};
use crate::terrain::shores::Shores;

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

/// Rains on `land`, and stops before the shower that would drown too much of it.
pub async fn erode(land: &mut Land, aging: u8, seed: u32) {
    let mut rng = Rng::new(*b"bage", &[seed]);
    let cells = land.heights.len();
    let inland_before = count(land, Land::is_inland);
    // Counted by the coast, which all droplets reach, so that it wears alike whatever the walls.
    let droplets = land.walls.coast(land.size) * (u32::from(land.size) + 30) / 250 + 1;
    for shower in 0..u32::from(aging) * SHOWERS {
        let before = land.heights.clone();
        for _ in 0..droplets {
            let start = rng.below(cells as u32) as Spot;
            run_droplet(land, start, &mut rng);
        }
        let dry = count(land, Land::is_land);
        let inland = count(land, Land::is_inland);
        if dry * 100 < cells * MIN_LAND
            || inland * 100 < inland_before * MIN_INLAND
            || dry - inland > Shores::CAPACITY
        {
            land.heights = before;
            return;
        }
        if cells > 200 && shower % (2 * SHOWERS) == 0 {
            pause().await;
        }
    }
}

fn count(land: &Land, test: fn(&Land, Spot) -> bool) -> usize {
    land.spots().filter(|&spot| test(land, spot)).count()
}

fn run_droplet(land: &mut Land, mut spot: Spot, rng: &mut Rng) {
    if !land.is_land(spot) {
        return;
    }
    let mut load = 0;
    for run in 1..=2 * i32::from(land.size) {
        // A droplet gathers water as it goes, so it cuts valleys and spares the ridges.
        let water = (run + 1).min(MAX_WATER);
        if land.is_shore(spot) {
            wear(land, spot, water * MOUTH_CUT);
            return;
        }
        let (next, fall) = way_down(land, spot, rng);
        let capacity = fall.clamp(0, 4 * FINE) * water * water / 10;
        // Never below the next cell, which would dig a pit.
        let taken = ((capacity - load) / 8).min(fall.max(0) / 2);
        wear(land, spot, taken);
        load += taken;
        spot = next;
    }
}

/// Where a droplet rolls next, and how far it falls. It wavers, and may cut across a corner:
/// on four directions alone, every valley would be a straight trench.
fn way_down(land: &Land, spot: Spot, rng: &mut Rng) -> (Spot, i32) {
    let (size, from) = (land.size, land.cell(spot));
    let (mut best, mut steepest) = ((spot, 0), i32::MIN);
    for side in Side::ALL {
        let ahead = from.step(side, size);
        let corner = ahead.and_then(|cell| cell.step(Side::ALL[(side as usize + 1) % 4], size));
        for (cell, tenths) in [(ahead, 10), (corner, 8)] {
            let Some(next) = cell.map(|cell| cell.index(size)) else {
                continue;
            };
            let fall = land.heights[spot] - land.heights[next];
            let steepness = fall * tenths / 10 + rng.between(0, FINE);
            if steepness > steepest && land.is_land(next) {
                (best, steepest) = ((next, fall), steepness);
            }
        }
    }
    best
}

/// Takes `soil` from a cell, or adds it if negative. Its banks follow in part.
fn wear(land: &mut Land, spot: Spot, soil: i32) {
    lower(land, spot, soil);
    for side in 0..land.neighbours(spot).len() {
        let bank = land.neighbours(spot)[side];
        let cliff = land.heights[bank] - land.heights[spot] - STEEPEST_BANK;
        if land.is_land(bank) {
            lower(land, bank, soil / 4 + cliff.max(0) / 8);
        }
    }
}

/// Only a shore cell can sink, so the sea is always joined to the ocean.
fn lower(land: &mut Land, spot: Spot, soil: i32) {
    let height = land.heights[spot] - soil;
    land.heights[spot] = match height {
        ..=SEA => SEA + i32::from(!land.is_shore(spot)),
        _ => height,
    };
}
