use super::sites::Sites;
use crate::order;
use crate::terrain::Terrain;
use crate::{Cell, Side};

/// For every cell of a terrain, the inland cells whose water reaches it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Catchments {
    size: u8,
    /// In reading order. A cell's place here is its number in [`Sites`].
    inland: Vec<Cell>,
    above: Vec<Sites>,
}

impl Catchments {
    /// Fails with the number of inland cells if a [`Sites`] cannot hold them.
    pub fn new(terrain: &Terrain) -> Result<Catchments, usize> {
        let size = terrain.size();
        let mut land = Vec::from_iter(Cell::all(size).filter(|&cell| terrain.is_land(cell)));
        let inland = Vec::from_iter(land.iter().copied().filter(|&c| terrain.is_inland(c)));
        if inland.len() > Sites::CAPACITY {
            return Err(inland.len());
        }
        let mut above = vec![Sites::NONE; usize::from(size).pow(2)];
        for (number, cell) in inland.iter().enumerate() {
            above[cell.index(size)] = Sites::only(number);
        }
        order::sort_by_key(&mut land, |cell| (!terrain.height(cell)).into());
        for cell in land {
            for next in Side::ALL.into_iter().filter_map(|s| cell.step(s, size)) {
                if terrain.height(next) > terrain.height(cell) {
                    above[cell.index(size)] = above[cell.index(size)] | above[next.index(size)];
                }
            }
        }
        Ok(Catchments {
            size,
            inland,
            above,
        })
    }

    /// All inland cells.
    pub fn inland(&self) -> Sites {
        (0..self.inland.len()).map(Sites::only).collect()
    }

    /// The inland part of the catchment of `cell`.
    pub fn above(&self, cell: Cell) -> Sites {
        match cell.is_within(self.size) {
            true => self.above[cell.index(self.size)],
            false => Sites::NONE,
        }
    }

    /// `cell` as a set, which is empty unless it is inland.
    pub fn site(&self, cell: Cell) -> Sites {
        let number = self.inland.binary_search(&cell);
        number.map_or(Sites::NONE, Sites::only)
    }

    /// Those of `cells` that are inland.
    pub fn sites(&self, cells: &[Cell]) -> Sites {
        cells.iter().map(|&cell| self.site(cell)).collect()
    }

    /// The cells of `sites`, in reading order.
    pub fn cells(&self, sites: Sites) -> Vec<Cell> {
        sites.numbers().map(|number| self.inland[number]).collect()
    }
}
