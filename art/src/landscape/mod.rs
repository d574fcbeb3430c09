//! The small landscapes of Water Path and Villages, in a country's colours.

mod country;
mod land;
mod paints;
mod sites;
mod water;

use game_core::Cell;
use game_core::path::Country;
use game_core::villages::Tile;

use crate::{Scene, Style};
pub use country::{flag, horizon, obstacle};
use land::Land;

/// How far the verge reaches beyond the cells, counted in cells.
pub const MARGIN: f64 = 0.15;

/// The square of `tiles`, in reading order, with trenches that join up with their neighbours.
/// `wet` is every cell that holds water: trenches, canals, villages and the well.
pub fn scene(country: Country, tiles: &[Tile], dug: &[Cell], wet: &[Cell], flowing: bool) -> Scene {
    let land = Land::new(country, tiles);
    let mut scene = Scene::new("art-fields", land.size, MARGIN);
    scene.add("land", land.clone(), |svg, land| {
        land.draw(svg);
        water::draw_beds(svg, land);
    });
    let network = (land.clone(), dug.to_vec(), wet.to_vec());
    scene.add("network", network, |svg, (land, dug, wet)| {
        water::draw_network(svg, land, dug, wet);
    });
    if flowing {
        scene.add("flow", water::branches(&land, wet), |svg, branches| {
            water::draw_rush(svg, branches);
        });
    }
    let watered = land.those(Tile::Village, wet);
    scene.add("sites", (land, watered), |svg, (land, watered)| {
        sites::draw(svg, land, watered);
    });
    scene
}

/// Full canals, and one channel along `path`, of which the water can fill `watered` cells.
pub fn route(
    country: Country,
    tiles: &[Tile],
    path: &[Cell],
    watered: usize,
    flows: bool,
) -> Scene {
    let land = Land::new(country, tiles);
    let mut scene = Scene::new("art-fields", land.size, MARGIN);
    scene.add("land ponds", land.clone(), |svg, land| {
        land.draw(svg);
        water::draw_ponds(svg, land);
    });
    scene.add("route", (path.to_vec(), watered), |svg, (path, watered)| {
        water::draw_channel(svg, path, *watered);
    });
    if flows {
        scene.add("flow", vec![path.to_vec()], |svg, branches| {
            water::draw_rush(svg, branches);
        });
    }
    scene.add("ends", land, sites::draw_ends);
    scene
}

/// One tile, as it looks in Villages.
pub fn swatch(tile: Tile, style: Style) -> String {
    let scene = scene(country::USUAL, &[tile], &[], &[], false);
    scene.with_margin(0.0).still(style)
}

/// The [`scene`] of a draft, which has no country.
pub fn draft(tiles: &[Tile], dug: &[Cell], wet: &[Cell]) -> Scene {
    scene(country::USUAL, tiles, dug, wet, false)
}
