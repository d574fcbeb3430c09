//! Which way the land falls: heights, level bars and downhill marks.

use game_core::Cell;
use game_core::terrain::Terrain;

use super::{Marks, edges, paints};
use crate::draw::{Pen, Svg, centre};
use crate::{Style, View};

/// All of a map that no move changes.
#[derive(PartialEq)]
pub struct Survey {
    pub terrain: Terrain,
    pub gauges: Vec<Cell>,
    /// Gold among gauges, whose height must not pass for a reading.
    pub gold: Vec<Cell>,
    heights: bool,
    arrows: bool,
}

impl Survey {
    pub fn new(terrain: &Terrain, marks: &Marks, view: View) -> Survey {
        let gauges = Vec::from_iter(marks.gauges.iter().map(|gauge| gauge.cell));
        let mut gold = marks.gold().to_vec();
        gold.retain(|cell| !gauges.is_empty() && !gauges.contains(cell));
        Survey {
            terrain: terrain.clone(),
            gauges,
            gold,
            heights: view.heights,
            arrows: view.arrows,
        }
    }

    /// The font size of a height. It fills more of a cell as cells get smaller, and less among
    /// gauges, whose readings must stand out.
    pub fn font(&self) -> i32 {
        let size = i32::from(self.terrain.size());
        match self.gauges.is_empty() {
            true => (18 + size * 7 / 3).clamp(32, 46),
            false => (4 * size - 4).clamp(28, 46),
        }
    }

    pub fn draw(&self, svg: &mut Svg) {
        let terrain = &self.terrain;
        if svg.style == Style::Thumbnail {
            return;
        }
        let has_heights = self.has_heights(svg);
        if self.arrows && !has_heights {
            svg.path(paints::FAINT_LEVEL, &edges::levels(terrain));
            return svg.path(paints::FLOW, &edges::arrows(terrain, 22, 14));
        }
        svg.path(paints::LEVEL, &edges::levels(terrain));
        if self.arrows && self.heights {
            svg.path(paints::ARROWS, &edges::arrows(terrain, 7, 7));
        }
        for row in (0..terrain.size()).filter(|_| has_heights) {
            self.draw_row(svg, row);
        }
    }

    /// Paper has them whatever the screen shows.
    fn has_heights(&self, svg: &Svg) -> bool {
        match svg.style {
            Style::Screen => self.heights,
            Style::Paper => true,
            Style::Thumbnail => false,
        }
    }

    /// A row is one element, which places each of its digits.
    fn draw_row(&self, svg: &mut Svg, row: u8) {
        let (font, mut digits, mut places) = (self.font(), String::new(), Vec::new());
        for cell in (0..self.terrain.size()).map(|col| Cell::new(row, col)) {
            let is_clue = self.gauges.contains(&cell) || self.gold.contains(&cell);
            if self.terrain.is_land(cell) && !is_clue {
                let height = self.terrain.height(cell).to_string();
                let (count, x) = (height.len() as i32, centre(cell)[0]);
                places.extend((0..count).map(|at| x + (2 * at + 1 - count) * font * 3 / 10));
                digits += &height;
            }
        }
        let y = centre(Cell::new(row, 0))[1];
        svg.letters(paints::HEIGHT, &places, y, font, &digits);
    }

    /// The height of `cell`, unless heights are off.
    pub fn height(&self, svg: &Svg, cell: Cell) -> String {
        match self.has_heights(svg) && self.terrain.is_land(cell) {
            true => self.terrain.height(cell).to_string(),
            false => String::new(),
        }
    }

    /// A clue's height, which is small and in its corner.
    pub fn draw_corner(&self, svg: &mut Svg, cell: Cell) {
        let ([x, y], height) = (centre(cell), self.height(svg, cell));
        let at = [x - 36 + 6 * height.len() as i32, y + 33];
        if !height.is_empty() {
            svg.path(paints::PATCH, &tag(at, 13, 14 * height.len() as i32 - 14));
            svg.text(paints::CORNER, at, 28, &height);
        }
    }
}

/// A lozenge round `x` and `y`, whose round ends are `length` apart.
pub fn tag([x, y]: [i32; 2], radius: i32, length: i32) -> Pen {
    let mut pen = Pen::default();
    pen.draw('M', &[x - length / 2, y - radius]);
    for way in [1, -1] {
        pen.draw('h', &[way * length]);
        pen.draw('a', &[radius, radius, 0, 0, 1, 0, way * 2 * radius]);
    }
    pen.then("z");
    pen
}
