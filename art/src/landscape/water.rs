//! Canals, trenches and the water in them.

use game_core::villages::Tile;
use game_core::{Cell, Side};

use super::land::Land;
use super::paints;
use crate::draw::{Pen, Svg, UNIT, centre, towards};

const WAVES: &str = "m-30-10q7.5-8 15 0t15 0m0 25q7.5-8 15 0t15 0";
const WAVE: &str = "m-15 0q7.5-8 15 0t15 0";

/// Water Path's canals, which are always full.
pub fn draw_ponds(svg: &mut Svg, land: &Land) {
    svg.path(paints::POND, &land.banks(Tile::Canal));
    svg.stamp(paints::WAVE, WAVES, &land.cells(Tile::Canal));
}

pub fn draw_channel(svg: &mut Svg, path: &[Cell], watered: usize) {
    svg.path(paints::CHANNEL_RIM, &Pen::through(path));
    svg.path(paints::CHANNEL, &Pen::through(path));
    if watered < path.len() {
        let dry = Pen::through(&path[watered.saturating_sub(1)..]);
        svg.path(paints::CHANNEL_DRY, &dry);
    }
}

/// A dry canal is a channel like a trench, so that it reads as a way for water.
pub fn draw_beds(svg: &mut Svg, land: &Land) {
    let canals = land.cells(Tile::Canal);
    let beds = arms(land, &canals, &|next| is_built(land.tile(next)));
    svg.path(paints::BED_RIM, &beds);
    svg.path(paints::BED, &beds);
    svg.stamp(paints::TRICKLE, WAVE, &canals);
}

pub fn draw_network(svg: &mut Svg, land: &Land, dug: &[Cell], wet: &[Cell]) {
    let is_canal = |cell| land.tile(cell) == Tile::Canal;
    let carries = |cell| dug.contains(&cell) || is_built(land.tile(cell));
    let mut hubs = Vec::from_iter(Cell::all(land.size).filter(|&it| carries(it) && !is_canal(it)));
    let trenches = arms(land, &hubs, &carries);
    svg.path(paints::TRENCH_RIM, &trenches);
    svg.path(paints::TRENCH, &trenches);
    let full = land.those(Tile::Canal, wet);
    let canals = arms(land, &full, &|next| is_built(land.tile(next)));
    svg.path(paints::CANAL_RIM, &canals);
    svg.path(paints::CANAL, &canals);
    hubs.retain(|cell| wet.contains(cell));
    hubs.extend(&full);
    svg.path(paints::WATER, &arms(land, &hubs, &carries));
    svg.stamp(paints::WAVE, WAVE, &full);
}

fn is_built(tile: Tile) -> bool {
    matches!(tile, Tile::Well | Tile::Village | Tile::Canal)
}

/// From each of `cells`, an arm as far as its border with every neighbour that it `joins`.
fn arms(land: &Land, cells: &[Cell], joins: &dyn Fn(Cell) -> bool) -> Pen {
    let mut pen = Pen::default();
    for &cell in cells {
        pen.draw('M', &centre(cell)).then("h0");
        for side in Side::ALL {
            if cell.step(side, land.size).is_some_and(joins) {
                let arm = towards(side).map(|unit| unit * UNIT / 2);
                pen.draw('M', &centre(cell)).draw('l', &arm);
            }
        }
    }
    pen
}

/// The ways that water takes from the well to the ends of the `wet` cells.
pub fn branches(land: &Land, wet: &[Cell]) -> Vec<Vec<Cell>> {
    let mut reached = land.cells(Tile::Well);
    let mut ways = Vec::from_iter(reached.iter().map(|&well| vec![well]));
    let (mut branches, mut index) = (Vec::new(), 0);
    while let Some(&from) = reached.get(index) {
        let (way, before) = (std::mem::take(&mut ways[index]), reached.len());
        for next in Side::ALL
            .into_iter()
            .filter_map(|it| from.step(it, land.size))
        {
            if wet.contains(&next) && !reached.contains(&next) {
                reached.push(next);
                ways.push([&way[..], &[next]].concat());
            }
        }
        if reached.len() == before {
            branches.push(way);
        }
        index += 1;
    }
    branches
}

/// Water that rushes down every branch at one speed: the longest measures 100.
pub fn draw_rush(svg: &mut Svg, branches: &[Vec<Cell>]) {
    let longest = branches.iter().map(Vec::len).max().unwrap_or(0).max(2) - 1;
    for branch in branches {
        let length = branch.len().saturating_sub(1) * 100 / longest;
        let measure = format!("pathLength='{length}'");
        svg.path_with(paints::RUSH, &measure, &Pen::through(branch));
    }
    for branch in branches {
        svg.path(paints::RIPPLE, &Pen::through(branch));
    }
}
