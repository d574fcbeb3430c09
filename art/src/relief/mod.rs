//! The relief map of Basin and Gauges, drawn from a terrain and the [`Marks`] on it.

mod clues;
mod course;
mod edges;
mod key;
mod land;
mod lights;
mod marks;
mod paints;
mod shapes;
mod signs;
mod survey;
mod water;

use std::sync::Arc;

use game_core::terrain::Terrain;

use crate::{Scene, View};
pub use key::Key;
pub use marks::{Coast, GaugeMark, Light, Marks};

/// How far the sea and the mountains reach beyond the cells, counted in cells.
pub const MARGIN: f64 = 0.4;
const RIM: i32 = 40;

/// The map of `terrain`, with `marks` on it.
pub fn scene(terrain: &Terrain, marks: &Marks, view: View) -> Scene {
    let class = if view.running {
        "art-map running"
    } else {
        "art-map"
    };
    let mut scene = Scene::new(class, terrain.size(), MARGIN);
    let survey = Arc::new(survey::Survey::new(terrain, marks, view));
    scene.land = land::bounds(terrain);
    scene.add("land", terrain.clone(), land::draw);
    signs::add_notes(&mut scene, &survey, marks);
    water::add_rivers(&mut scene, &survey, marks);
    clues::add_shore(&mut scene, &survey, marks);
    scene.add("survey", survey.clone(), |svg, survey| survey.draw(svg));
    signs::add_veil(&mut scene, &survey, marks);
    lights::add(&mut scene, &survey, marks);
    signs::add_pointers(&mut scene, &survey, marks, view);
    water::add_springs(&mut scene, &survey, marks);
    signs::add_fed(&mut scene, marks, view);
    clues::add_gauges(&mut scene, &survey, marks);
    scene
}
