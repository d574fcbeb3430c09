use super::catchments::Catchments;
use super::setup::{check_cells, check_ground};
use super::sites::Sites;
use super::{Gauge, Setup, SetupError};
use crate::Cell;
use crate::order;
use crate::terrain::Terrain;

/// A board as its maker sees it: a terrain, the springs and where the gauges stand, checked.
///
/// ```
/// use game_core::basin::{Terrain, Walls};
/// use game_core::gauges::{Board, Layout};
/// use game_core::Cell;
///
/// let hill = Terrain::new(5, Walls::NONE, &[1; 25])?.filled();
/// let summit = Cell::new(2, 2);
/// let gauges = [(1, 2), (2, 1)].map(|(row, col)| Cell::new(row, col));
/// let layout = Layout::new(hill, &[summit], &gauges, true)?;
/// assert_eq!(Board::new(layout.setup())?.springs(), [summit]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub(super) terrain: Terrain,
    pub(super) catchments: Catchments,
    pub(super) springs: Sites,
    /// On land, on no spring, each once, and no more than [`Setup::MAX_GAUGES`].
    pub(super) gauges: Vec<Cell>,
    pub(super) mist: bool,
}

impl Layout {
    /// The layout with these springs and gauges, given in any order.
    pub fn new(
        terrain: Terrain,
        springs: &[Cell],
        gauges: &[Cell],
        mist: bool,
    ) -> Result<Layout, SetupError> {
        let catchments = check_ground(&terrain, springs.len(), gauges)?;
        check_cells(springs, |cell| match terrain.is_inland(cell) {
            true => Some(SetupError::SpringOnGauge(cell)).filter(|_| gauges.contains(&cell)),
            false => Some(SetupError::SpringNotInland(cell)),
        })?;
        Ok(Layout {
            springs: catchments.sites(springs),
            gauges: gauges.to_vec(),
            terrain,
            catchments,
            mist,
        })
    }

    /// The gauges with their readings, in reading order.
    pub fn gauges(&self) -> Vec<Gauge> {
        let mut gauges = Vec::from_iter(self.gauges.iter().map(|&cell| self.gauge(cell)));
        order::sort_by_key(&mut gauges, |gauge| gauge.cell.rank());
        gauges
    }

    /// The shore that the springs wet, in reading order, whether or not mist hides it.
    pub fn gold(&self) -> Vec<Cell> {
        let is_gold = |&cell: &Cell| self.terrain.is_shore(cell) && self.gauge(cell).reading > 0;
        Cell::all(self.terrain.size()).filter(is_gold).collect()
    }

    /// The clues that this layout shows.
    pub fn setup(&self) -> Setup {
        let (total, gold) = (self.springs.len() as usize, self.gold());
        let gold = (!self.mist).then_some(gold.as_slice());
        Setup::new(self.terrain.clone(), total, &self.gauges(), gold)
            .expect("a layout has passed the same checks")
    }

    /// What a gauge on `cell` would show.
    pub(super) fn gauge(&self, cell: Cell) -> Gauge {
        let reading = (self.catchments.above(cell) & self.springs).len() as u8;
        Gauge { cell, reading }
    }
}
