//! Springs and rivers. A stream is pale enough to read a height on, and its spring is deep.

use std::sync::Arc;

use game_core::Cell;

use super::course::Course;
use super::survey::Survey;
use super::{Marks, paints, shapes};
use crate::draw::{Paint, Pen, Svg, centre, region};
use crate::{Scene, Style};

/// The colours of a stream and of its spring.
pub const HUES: [[&str; 2]; 8] = [
    ["#52b4f7", "#0b5cad"],
    ["#b5a0fa", "#5b35b8"],
    ["#2fcfc4", "#066b69"],
    ["#f79ccb", "#a81f69"],
    ["#8fa9f5", "#26348c"],
    ["#fba971", "#a34608"],
    ["#8fe3f7", "#2a4f66"],
    ["#62d98b", "#146b2e"],
];

/// The dashes down the middle of a stream.
const WEAVES: [&str; 8] = [
    "20 30",
    "0 14",
    "18 11 0 11",
    "7 12",
    "0 9 0 32",
    "42 10",
    "18 9 0 9 0 9",
    "0 8 0 8 0 34",
];

const SPRING: Paint = Paint("spring", "", " ");

pub fn add_rivers(scene: &mut Scene, survey: &Arc<Survey>, marks: &Marks) {
    for (dye, &spring) in marks.springs.iter().enumerate() {
        scene.add("river found", (survey.clone(), spring), found);
        scene.dye(spring, dye);
    }
    if let Some(source) = marks.preview {
        scene.add("river poured", (survey.clone(), source), |svg, poured| {
            river(svg, poured, paints::POURED, ["#b3defa", "#14599e"]);
        });
    }
}

fn found(svg: &mut Svg, found: &(Arc<Survey>, Cell)) {
    let thread = river(svg, found, paints::WASH, HUES[svg.dye % HUES.len()]);
    // When the colours run out, they come round again with other patterns.
    let weave = WEAVES[(svg.dye + svg.dye / HUES.len()) % WEAVES.len()];
    let dashes = format!("stroke-dasharray='{weave}'");
    svg.path_with(paints::THREAD, &dashes, &thread);
}

/// Draws a river, and gives the line down its middle.
fn river(svg: &mut Svg, of: &(Arc<Survey>, Cell), wash: Paint, hue: [&'static str; 2]) -> Pen {
    let (terrain, source) = (&of.0.terrain, of.1);
    let wet = terrain.river(source);
    let Course { body, thread } = Course::of(terrain, source, &wet);
    svg.path(wash, &region(terrain.size(), &wet, 38, 4));
    svg.tinted(paints::BANKS, hue[1], &body);
    svg.tinted(paints::STREAM, hue[0], &body);
    thread
}

pub fn add_springs(scene: &mut Scene, survey: &Arc<Survey>, marks: &Marks) {
    for (dye, &cell) in marks.springs.iter().enumerate() {
        // Among readings, a spring has no number.
        let number = survey.gauges.is_empty().then_some(dye + 1);
        let is_struck = marks.struck.contains(&cell);
        scene.add("well", (survey.clone(), cell, number, is_struck), spring);
        scene.dye(cell, dye);
    }
}

fn spring(svg: &mut Svg, spring: &(Arc<Survey>, Cell, Option<usize>, bool)) {
    let &(ref survey, cell, number, is_struck) = spring;
    let ([x, y], [_, deep]) = (centre(cell), HUES[svg.dye % HUES.len()]);
    svg.group(SPRING, &mut |svg| {
        svg.tinted(paints::DROP, deep, &Pen::stamp([cell], shapes::DROP));
        let font = survey.font().min(if number.is_some() { 42 } else { 32 });
        let height = survey.height(svg, cell);
        svg.text(paints::DROP_HEIGHT, [x, y + 3], font, &height);
        if let Some(number) = number.filter(|_| svg.style != Style::Thumbnail) {
            svg.tinted(paints::BADGE, deep, &Pen::stamp([cell], shapes::BADGE));
            svg.text(paints::NUMBER, [x + 33, y - 33], 23, &number.to_string());
        }
        if is_struck {
            svg.stamp(paints::STRIKE_EDGE, shapes::STRIKE, &[cell]);
            svg.stamp(paints::STRIKE, shapes::STRIKE, &[cell]);
        }
    });
}
