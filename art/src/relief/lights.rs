//! The open cells of the chosen clues, as flat regions. A cell bears the emblem of each clue that
//! it feeds, so that no colour is needed to tell them apart.

use game_core::Cell;

use super::survey::{Survey, tag};
use super::{Light, Marks, paints, shapes, signs};
use crate::Scene;
use crate::draw::{Pen, Svg, UNIT, centre, region};

/// The colours of each slot's cells and of its emblem.
const COLOURS: [[&str; 2]; 3] = [
    ["#ffcfe2", "#b3206e"],
    ["#b0e0ff", "#1450b8"],
    ["#d9f5a0", "#3d6b00"],
];
const SHARED: [&str; 2] = ["#6a35c9", "#fff"];
const SHARED_BY_ALL: [&str; 2] = ["#1d0d45", "#fff"];

/// The open cells that feed some of the chosen clues, and none of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// A bit for the slot of each of those clues.
    pub slots: u8,
    /// In reading order.
    pub cells: Vec<Cell>,
}

/// The regions that have any cells.
fn regions(size: u8, lights: &[Light]) -> Vec<Region> {
    let mut fed = vec![0; usize::from(size).pow(2)];
    for light in lights {
        for cell in &light.cells {
            fed[cell.index(size)] |= 1 << light.slot;
        }
    }
    let region = |slots| Region {
        slots,
        cells: Vec::from_iter(Cell::all(size).filter(|cell| fed[cell.index(size)] == slots)),
    };
    Vec::from_iter((1..8).map(region).filter(|it| !it.cells.is_empty()))
}

pub fn add(scene: &mut Scene, survey: &Survey, marks: &Marks) {
    if marks.lights.is_empty() {
        return;
    }
    let size = survey.terrain.size();
    // Clues that share an emblem would be counted together.
    let is_counted = marks.lights.len() <= COLOURS.len();
    let lit = (regions(size, &marks.lights), marks.notes.clone());
    scene.add("working lights", (size, lit, is_counted), |svg, data| {
        let &(size, (ref regions, ref notes), is_counted) = data;
        svg.path(paints::DIM, &Pen::sheet(size, UNIT));
        for region in regions {
            region.draw(svg, size);
        }
        signs::draw_motifs(svg, notes, true);
        for region in regions.iter().filter(|_| is_counted) {
            region.draw_count(svg);
        }
    });
}

impl Region {
    pub(super) fn draw(&self, svg: &mut Svg, size: u8) {
        let slots = Vec::from_iter((0..COLOURS.len()).filter(|slot| self.slots >> slot & 1 == 1));
        let [ground, ink] = match slots[..] {
            [slot] => COLOURS[slot],
            [_, _] => SHARED,
            _ => SHARED_BY_ALL,
        };
        svg.tinted(paints::LIT, ground, &region(size, &self.cells, 16, 3));
        let (mut emblems, last) = (Pen::default(), slots.len() as i32 - 1);
        for [x, y] in self.cells.iter().copied().map(centre) {
            for (index, &slot) in (0..).zip(&slots) {
                let at = [x + (2 * index - last) * (22 - 4 * last), y];
                emblems.draw('M', &at).then(shapes::EMBLEMS[slot]);
            }
        }
        svg.tinted(paints::EMBLEM, ink, &emblems);
    }

    /// Under the emblems of the cell that is most surrounded by its own region.
    fn draw_count(&self, svg: &mut Svg) {
        let company = |cell: &&Cell| -> usize {
            let sides = self.cells.iter().filter_map(|&it| cell.side_towards(it));
            sides
                .map(|side| 1 + usize::from(side == game_core::Side::South))
                .sum()
        };
        if let Some([x, y]) = self.cells.iter().max_by_key(company).copied().map(centre) {
            let (at, count) = ([x, y + 33], format!("×{}", self.cells.len()));
            svg.path(
                paints::COUNT_TAG,
                &tag(at, 17, 20 * count.len() as i32 - 34),
            );
            svg.text(paints::COUNT, at, 32, &count);
        }
    }
}

/// Behind a chosen clue.
pub fn draw_frame(svg: &mut Svg, cell: Cell, slot: usize) {
    let frame = Pen::stamp([cell], shapes::FRAME);
    svg.tinted(paints::CHOSEN, COLOURS[slot][1], &frame);
}

/// The emblem in the corner of a chosen clue.
pub fn draw_badge(svg: &mut Svg, cell: Cell, slot: usize) {
    let corner = |shape: &str| Pen::stamp([cell], &format!("m-30 30{shape}"));
    let [ground, ink] = COLOURS[slot];
    svg.tinted(paints::LIT, ground, &corner(shapes::DISC));
    svg.tinted(paints::EMBLEM, ink, &corner(shapes::EMBLEMS[slot]));
}
