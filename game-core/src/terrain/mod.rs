//! Heights, walls, shore and flow, for Basin and Gauges alike.

pub(crate) mod flow;
pub(crate) mod land;
pub(crate) mod shores;
mod walls;

use std::fmt;
use std::ops::RangeInclusive;

use self::land::{Land, MAX_HEIGHT, SEA, Spot};
use crate::order;
use crate::{Cell, Side};
pub use walls::Walls;

/// Heights on a square grid, with ocean or a wall beyond each side. Height 0 is sea.
///
/// Any terrain can be read and drawn, even a draft with pits. [`Terrain::check`] says whether a
/// puzzle can stand on it. A cell off the board is neither land nor sea, and has no water.
///
/// ```
/// use game_core::basin::{Terrain, TerrainError, Walls};
/// use game_core::Cell;
///
/// let flat = Terrain::new(5, Walls::NONE, &[1; 25])?;
/// assert_eq!(flat.check(), Err(TerrainError::Pit(Cell::new(1, 1))));
/// assert_eq!(flat.filled().height(Cell::new(2, 2)), 3);
/// # Ok::<(), TerrainError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain(Land);

/// Why heights are no terrain, or no puzzle can stand on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerrainError {
    /// This size is outside [`Terrain::SIZES`].
    Size(u8),
    /// The heights do not fill the square.
    HeightCount {
        /// The size squared.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// This cell is above [`Terrain::MAX_HEIGHT`].
    TooHigh(Cell),
    /// Every cell is sea.
    NoLand,
    /// This sea cell is not joined to an ocean side.
    Lake(Cell),
    /// This inland cell has no lower neighbour, so it does not drain.
    Pit(Cell),
}

impl Terrain {
    /// The cells that a side may have.
    pub const SIZES: RangeInclusive<u8> = 5..=32;

    /// The highest that land may be.
    pub const MAX_HEIGHT: u16 = MAX_HEIGHT as u16;

    /// The terrain with these heights, in reading order. It need not drain.
    pub fn new(size: u8, walls: Walls, heights: &[u16]) -> Result<Terrain, TerrainError> {
        let (expected, found) = (usize::from(size).pow(2), heights.len());
        if !Terrain::SIZES.contains(&size) {
            return Err(TerrainError::Size(size));
        }
        if expected != found {
            return Err(TerrainError::HeightCount { expected, found });
        }
        if let Some(spot) = heights.iter().position(|&h| h > Terrain::MAX_HEIGHT) {
            return Err(TerrainError::TooHigh(Cell::from_index(spot, size)));
        }
        let heights = heights.iter().copied().map(i32::from).collect();
        Ok(Terrain(Land::new(size, walls, heights)))
    }

    /// Checks that there is land, that all sea joins the ocean, and that all land drains.
    /// An error names the first cell at fault, in reading order.
    pub fn check(&self) -> Result<(), TerrainError> {
        if !self.0.spots().any(|spot| self.0.is_land(spot)) {
            return Err(TerrainError::NoLand);
        }
        if let Some(&lake) = self.lakes().first() {
            return Err(TerrainError::Lake(self.0.cell(lake)));
        }
        let is_pit = |&cell: &Cell| self.is_land(cell) && self.drains(cell).next().is_none();
        let pit = Cell::all(self.size()).find(is_pit);
        pit.map_or(Ok(()), |cell| Err(TerrainError::Pit(cell)))
    }

    /// This terrain with its lakes turned to land and its depressions filled, so that it passes
    /// [`Terrain::check`] if it has any land. If that would go too high, all land is flattened.
    #[must_use]
    pub fn filled(&self) -> Terrain {
        let mut land = self.0.clone();
        for lake in self.lakes() {
            land.heights[lake] = SEA + 1;
        }
        land.fill();
        Terrain(land)
    }

    /// Cells along each side.
    pub fn size(&self) -> u8 {
        self.0.size
    }

    /// The sides that are walls.
    pub fn walls(&self) -> Walls {
        self.0.walls
    }

    /// The height of `cell`: 0 for sea, and from 1 to 99 for land.
    pub fn height(&self, cell: Cell) -> u16 {
        let spot = self.0.spot(cell);
        spot.map_or(0, |spot| self.0.heights[spot] as u16)
    }

    /// Every height in reading order, as [`Terrain::new`] takes them.
    pub fn heights(&self) -> Vec<u16> {
        self.0.heights.iter().map(|&height| height as u16).collect()
    }

    /// Whether `cell` is land.
    pub fn is_land(&self, cell: Cell) -> bool {
        self.land_spot(cell).is_some()
    }

    /// Whether `cell` is sea.
    pub fn is_sea(&self, cell: Cell) -> bool {
        cell.is_within(self.size()) && !self.is_land(cell)
    }

    /// Whether `cell` is land with an edge on an ocean side or on a sea cell.
    pub fn is_shore(&self, cell: Cell) -> bool {
        self.0.spot(cell).is_some_and(|spot| self.0.is_shore(spot))
    }

    /// Whether `cell` is land and not shore.
    pub fn is_inland(&self, cell: Cell) -> bool {
        self.0.spot(cell).is_some_and(|spot| self.0.is_inland(spot))
    }

    /// Whether `cell` is land that has sea or ocean on `side`.
    pub fn faces_water(&self, cell: Cell, side: Side) -> bool {
        let beyond = cell.step(side, self.size());
        self.is_land(cell) && beyond.map_or(!self.walls().has(side), |next| self.is_sea(next))
    }

    /// The sides over which water leaves `cell`: to lower land, to sea, or into the ocean.
    pub fn drains(&self, cell: Cell) -> impl Iterator<Item = Side> + use<> {
        let height = self.height(cell);
        let open = Side::ALL.map(|side| match cell.step(side, self.size()) {
            Some(next) => self.height(next) < height,
            None => height > 0 && !self.walls().has(side),
        });
        Side::ALL.into_iter().filter(move |&s| open[s as usize])
    }

    /// The land cells that water from `cell` wets: itself first, then breadth-first.
    pub fn river(&self, cell: Cell) -> Vec<Cell> {
        let river = self.land_spot(cell).map(|spot| self.0.river(spot));
        self.cells(&river.unwrap_or_default())
    }

    /// `cell`, if it is land, and all land whose water reaches it, in reading order.
    pub fn catchment(&self, cell: Cell) -> Vec<Cell> {
        let start = Vec::from_iter(self.land_spot(cell));
        let mut spots = self.0.spread(start, |from, to| to > from);
        order::sort_by_key(&mut spots, |spot| spot as u32);
        self.cells(&spots)
    }

    /// The sea cells that are cut off from the ocean, in reading order.
    fn lakes(&self) -> Vec<Spot> {
        let land = &self.0;
        let sea = land.spots().filter(|&spot| !land.is_land(spot));
        let mouths = sea.clone().filter(|&spot| land.is_on_ocean(spot));
        let mut open = land.spread(mouths.collect(), |_, to| to == SEA);
        order::sort_by_key(&mut open, |spot| spot as u32);
        sea.filter(|spot| open.binary_search(spot).is_err())
            .collect()
    }

    pub(crate) fn of(land: Land) -> Terrain {
        Terrain(land)
    }

    pub(crate) fn land(&self) -> &Land {
        &self.0
    }

    pub(crate) fn land_spot(&self, cell: Cell) -> Option<Spot> {
        self.0.spot(cell).filter(|&spot| self.0.is_land(spot))
    }

    pub(crate) fn cells(&self, spots: &[Spot]) -> Vec<Cell> {
        spots.iter().map(|&spot| self.0.cell(spot)).collect()
    }
}

impl std::error::Error for TerrainError {}

impl fmt::Display for TerrainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TerrainError::Size(size) => {
                let (low, high) = Terrain::SIZES.into_inner();
                write!(f, "The size must be from {low} to {high}, not {size}.")
            }
            TerrainError::HeightCount { expected, found } => {
                write!(f, "This size needs {expected} heights, not {found}.")
            }
            TerrainError::TooHigh(cell) => {
                write!(f, "{cell} is higher than {}.", Terrain::MAX_HEIGHT)
            }
            TerrainError::NoLand => f.write_str("There is no land."),
            TerrainError::Lake(cell) => write!(f, "The sea at {cell} does not reach the ocean."),
            TerrainError::Pit(cell) => write!(f, "Water on {cell} has no way down."),
        }
    }
}
