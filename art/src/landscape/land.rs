//! The part of a landscape that play never changes.

use game_core::Cell;
use game_core::path::Country;
use game_core::villages::Tile;

use super::country::{LOOKS, obstacle};
use super::paints;
use crate::Style;
use crate::draw::{Pen, SQUARE, Svg, UNIT, centre, region};

const TUFT: &str = "l-6-9m6 9v-12m0 12 6-9";
/// Two boulders, as rock takes two drops.
const BOULDERS: &str = "m-36 8 4-24 16-16 20 6 8 22-6 12zm34 26 3-18 17-10 16 10 2 18z";
const GLINTS: &str = "m-26-12 11-11 12 4m10 39 11-6";

/// The font size of an emoji.
pub const EMOJI: i32 = 58;

#[derive(Clone, PartialEq)]
pub struct Land {
    pub size: u8,
    country: Country,
    tiles: Vec<Tile>,
}

impl Land {
    pub fn new(country: Country, tiles: &[Tile]) -> Land {
        Land {
            size: u8::try_from(tiles.len().isqrt()).unwrap_or(u8::MAX),
            country,
            tiles: tiles.to_vec(),
        }
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index(self.size)]
    }

    /// The cells that hold `tile`.
    pub fn cells(&self, tile: Tile) -> Vec<Cell> {
        Vec::from_iter(Cell::all(self.size).filter(|&cell| self.tile(cell) == tile))
    }

    /// The same, if they are `among` these.
    pub fn those(&self, tile: Tile, among: &[Cell]) -> Vec<Cell> {
        let mut cells = self.cells(tile);
        cells.retain(|cell| among.contains(cell));
        cells
    }

    /// The rounded edge of the cells that hold `tile`.
    pub fn banks(&self, tile: Tile) -> Pen {
        region(self.size, &self.cells(tile), 36, 0)
    }

    /// Fields, rock with its cost, and obstacles in their thickets.
    pub fn draw(&self, svg: &mut Svg) {
        let (look, size) = (&LOOKS[self.country.index()], self.size);
        svg.tinted(paints::GROUND, look.scrub, &Pen::sheet(size, UNIT));
        svg.path(paints::VERGE, &Pen::sheet(size, UNIT));
        svg.tinted(paints::GROUND, look.ground, &Pen::sheet(size, 0));
        let fields = Cell::all(size).filter(|cell| (cell.row + cell.col) % 2 == 0);
        svg.path(paints::FIELD, &Pen::stamp(fields, SQUARE));
        svg.tinted(paints::TUFT, look.scrub, &self.tufts());
        let rocks = self.cells(Tile::Rock);
        svg.path(paints::SCREE, &self.banks(Tile::Rock));
        svg.stamp(paints::BOULDER, BOULDERS, &rocks);
        svg.stamp(paints::GLINT, GLINTS, &rocks);
        let thickets = self.banks(Tile::Obstacle);
        svg.path(paints::THICKET_SHADE, &thickets);
        svg.tinted(paints::THICKET, look.scrub, &thickets);
        if svg.style == Style::Paper {
            svg.stamp(paints::RULES, SQUARE, &Vec::from_iter(Cell::all(size)));
            svg.path(paints::FRAME, &Pen::sheet(size, 0));
        }
        if svg.style == Style::Thumbnail {
            return;
        }
        svg.stamp(paints::COST_TAG, "m31 31h0", &rocks);
        let cost = Tile::Rock.cost().unwrap_or_default().to_string();
        for cell in rocks {
            svg.text(paints::COST, centre(cell).map(|at| at + 31), 25, &cost);
        }
        for cell in self.cells(Tile::Obstacle) {
            let emoji = look.obstacles[obstacle(cell)];
            svg.text(paints::EMOJI, centre(cell), EMOJI, emoji);
        }
    }

    /// Grass on a third of the ground, scattered so that no two neighbours look alike.
    fn tufts(&self) -> Pen {
        let mut pen = Pen::default();
        for cell in self.cells(Tile::Ground) {
            let (row, col) = (i32::from(cell.row), i32::from(cell.col));
            let scatter = (col * 7 + row * 13 + col * row * 5) % 11;
            if scatter % 3 == 1 {
                let [x, y] = centre(cell);
                pen.draw('M', &[x + scatter * 5 - 28, y + 32 - scatter * 5])
                    .then(TUFT);
            }
        }
        pen
    }
}
