//! The player's working, and what a move or a hint points to. Each has a shape of its own.

use std::sync::Arc;

use game_core::Cell;

use super::survey::Survey;
use super::{Marks, paints, shapes};
use crate::draw::{Pen, Svg, centre, region};
use crate::{Scene, View};

/// The colours of each note and of its motif, and the width of the motif's line.
const NOTES: [(&str, &str, u8); 3] = [
    ("#dcc8fb", "#6b3fc4", 4),
    ("#ffc9a1", "#ad4a05", 8),
    ("#a5ecea", "#066b69", 4),
];

pub fn add_notes(scene: &mut Scene, survey: &Survey, marks: &Marks) {
    let notes = (survey.terrain.size(), marks.notes.clone());
    scene.add("working notes", notes, |svg, (size, notes)| {
        draw_notes(svg, *size, notes);
    });
}

pub fn draw_notes(svg: &mut Svg, size: u8, notes: &[Vec<Cell>; 3]) {
    for (cells, (colour, ..)) in notes.iter().zip(NOTES) {
        svg.tinted(paints::PAINT, colour, &region(size, cells, 20, 4));
    }
    draw_motifs(svg, notes, false);
}

/// A motif that `is_edged` in its note's colour shows on any ground.
pub fn draw_motifs(svg: &mut Svg, notes: &[Vec<Cell>; 3], is_edged: bool) {
    for (index, (colour, ink, width)) in NOTES.into_iter().enumerate() {
        let motif = Pen::stamp(notes[index].iter().copied(), shapes::NOTES[index]);
        if is_edged {
            svg.tinted(paints::MOTIF_EDGE, colour, &motif);
        }
        let line = format!("color='{ink}' stroke-width='{width}'");
        svg.path_with(paints::MOTIF, &line, &motif);
    }
}

/// Ruled-out land lies under a veil, which fades its heights and the level bars round it.
pub fn add_veil(scene: &mut Scene, survey: &Survey, marks: &Marks) {
    let veiled = (survey.terrain.size(), marks.ruled_out.clone());
    scene.add("working veiled", veiled, |svg, (size, cells)| {
        svg.path(paints::VEIL, &region(*size, cells, 16, -5));
    });
}

pub fn add_pointers(scene: &mut Scene, survey: &Arc<Survey>, marks: &Marks, view: View) {
    let size = survey.terrain.size();
    let shaded = (size, marks.shaded.clone(), marks.outlet);
    scene.add("working shaded", shaded, |svg, (size, cells, outlet)| {
        svg.path(paints::AREA, &region(*size, cells, 22, 0));
        svg.stamp(paints::AREA, shapes::FRAME, outlet.as_slice());
    });
    let crosses = (marks.ruled_out.clone(), marks.lights.is_empty());
    scene.add("working crosses", crosses, |svg, (cells, is_day)| {
        let paint = [paints::CROSS_ON_DIM, paints::CROSS][usize::from(*is_day)];
        svg.stamp(paint, shapes::CROSS, cells);
    });
    let signs = [
        marks.wrong.clone(),
        Vec::from_iter(marks.preview),
        marks.answers.clone(),
    ];
    scene.add("signs", (survey.clone(), signs, view.armed), draw_signs);
    let hinted = (size, marks.hinted.clone());
    scene.add("working hinted", hinted, |svg, (size, cells)| {
        let border = region(*size, cells, 24, 2);
        svg.path(paints::GLOW, &border);
        svg.path(paints::HINT, &border);
    });
}

/// A sign covers its cell's height, and so repeats it.
fn draw_signs(svg: &mut Svg, (survey, cells, armed): &(Arc<Survey>, [Vec<Cell>; 3], Option<Cell>)) {
    let signs = [
        (paints::WRONG, shapes::OCTAGON),
        (paints::SOURCE, shapes::RING),
        (paints::ANSWER, shapes::DROP),
    ];
    for ((paint, shape), cells) in signs.into_iter().zip(cells) {
        svg.stamp(paint, shape, cells);
        for &cell in cells {
            let height = survey.height(svg, cell);
            svg.text(paints::HEIGHT, centre(cell), survey.font(), &height);
        }
    }
    svg.stamp(paints::ARMED, shapes::SIGHTS, armed.as_slice());
}

/// A halo on each clue that the cell pointed at feeds.
pub fn add_fed(scene: &mut Scene, marks: &Marks, view: View) {
    let from = view.pointed.filter(|_| !marks.fed.is_empty());
    let fed = (marks.fed.clone(), from);
    scene.add("working fed", fed, |svg, (clues, from)| {
        for paint in [paints::HALO_EDGE, paints::HALO] {
            svg.stamp(paint, shapes::HALO, clues);
            svg.stamp(paint, shapes::SIGHTS, from.as_slice());
        }
    });
}
