use super::{Outcome, Refusal};
use crate::Cell;
use crate::villages::{Setup, Tile};

const MAX_VILLAGES: usize = *Setup::VILLAGES.end();

/// A Villages board in the making. It has at most one well, and never too many villages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landscape {
    size: u8,
    tiles: Vec<Tile>,
}

impl Landscape {
    pub(super) fn new(size: u8, tiles: Vec<Tile>) -> Option<Landscape> {
        let landscape = Landscape { size, tiles };
        let is_sound = Setup::SIZES.contains(&size)
            && landscape.tiles.len() == usize::from(size).pow(2)
            && landscape.cells(Tile::Well).len() <= 1
            && landscape.cells(Tile::Village).len() <= MAX_VILLAGES;
        is_sound.then_some(landscape)
    }

    pub(super) fn field(size: u8) -> Landscape {
        let tiles = Cell::all(size).map(|_| Tile::Ground).collect();
        Landscape { size, tiles }
    }

    /// Cells along each side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The tile on `cell`. Off the board, that is ground.
    pub fn tile(&self, cell: Cell) -> Tile {
        match cell.is_within(self.size) {
            true => self.tiles[cell.index(self.size)],
            false => Tile::Ground,
        }
    }

    /// The cells that have `tile`, in reading order.
    pub fn cells(&self, tile: Tile) -> Vec<Cell> {
        let cells = Cell::all(self.size);
        cells.filter(|&cell| self.tile(cell) == tile).collect()
    }

    pub(super) fn toggle(&mut self, cell: Cell, tile: Tile) -> Result<Outcome, Refusal> {
        let tile = match self.tile(cell) == tile {
            true => Tile::Ground,
            false => tile,
        };
        match (tile, &self.cells(tile)[..]) {
            (Tile::Well, &[old]) => self.set(old, Tile::Ground),
            (Tile::Village, others) if others.len() == MAX_VILLAGES => {
                return Err(Refusal::TooManyVillages(MAX_VILLAGES));
            }
            _ => {}
        }
        self.set(cell, tile);
        Ok(Outcome::Tile(cell, tile))
    }

    pub(super) fn spread(&mut self, cell: Cell, tile: Tile) {
        if !matches!(self.tile(cell), Tile::Well | Tile::Village) {
            self.set(cell, tile);
        }
    }

    pub(super) fn resized(&self, size: u8) -> Landscape {
        let tiles = Cell::all(size).map(|cell| self.tile(cell)).collect();
        Landscape { size, tiles }
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell.index(self.size)] = tile;
    }
}
