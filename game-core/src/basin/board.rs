use super::flow::Flow;
use super::shores::Shores;
use super::solver::{self, Cover};
use super::terrain::{Spot, Terrain};
use super::{Config, Grade, Walls};
use crate::{Cell, Side};

/// A puzzle: terrain, hidden springs and the gold shore that they wet.
///
/// A cell off the board is neither land nor sea: it has height 0 and no water.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    config: Option<Config>,
    terrain: Terrain,
    flow: Flow,
    gold: Shores,
    target: Vec<Cell>,
    springs: Vec<Cell>,
    /// Present exactly when the answer is unique.
    grade: Option<Grade>,
}

impl Board {
    pub(super) fn new(
        config: Option<Config>,
        terrain: Terrain,
        springs: &[Spot],
        unique: bool,
    ) -> Board {
        let flow = Flow::new(&terrain);
        let gold = flow.target(springs);
        let in_order = terrain.spots().filter(|spot| springs.contains(spot));
        Board {
            config,
            target: gold
                .numbers()
                .map(|n| terrain.cell(flow.shore[n]))
                .collect(),
            springs: in_order.map(|spot| terrain.cell(spot)).collect(),
            grade: unique.then(|| Grade::of(&terrain, &flow, springs)),
            terrain,
            flow,
            gold,
        }
    }

    /// A board from a square of heights, row by row, in which 0 is sea and all land drains.
    pub(crate) fn drawn(heights: &[&[u16]], walls: Walls, springs: &[Cell]) -> Board {
        debug_assert!(heights.iter().all(|row| row.len() == heights.len()));
        let all = heights.iter().copied().flatten().map(|&h| i32::from(h));
        let terrain = Terrain::new(heights.len() as u8, walls, all.collect());
        let springs: Vec<Spot> = springs.iter().filter_map(|&c| terrain.spot(c)).collect();
        let unique = solver::is_unique(&terrain, &Flow::new(&terrain), &springs, u64::MAX);
        Board::new(None, terrain, &springs, unique == Ok(true))
    }

    /// The config that made this board. A lesson's board has none.
    pub fn config(&self) -> Option<Config> {
        self.config
    }

    /// Cells along each side.
    pub fn size(&self) -> u8 {
        self.terrain.size
    }

    /// The sides that are walls.
    pub fn walls(&self) -> Walls {
        self.terrain.walls
    }

    /// The height of `cell`: 0 for sea, and from 1 to 99 for land.
    pub fn height(&self, cell: Cell) -> u16 {
        let spot = self.terrain.spot(cell);
        spot.map_or(0, |spot| self.terrain.heights[spot] as u16)
    }

    /// Whether `cell` is sea.
    pub fn is_sea(&self, cell: Cell) -> bool {
        cell.is_within(self.size()) && self.land(cell).is_none()
    }

    /// Whether `cell` is land with an edge on an ocean side or on a sea cell.
    pub fn is_shore(&self, cell: Cell) -> bool {
        self.land(cell).is_some_and(|s| self.terrain.is_shore(s))
    }

    /// Whether `cell` is in the target.
    pub fn is_gold(&self, cell: Cell) -> bool {
        self.target.binary_search(&cell).is_ok()
    }

    /// The shore cells that the springs wet, in reading order.
    pub fn target(&self) -> &[Cell] {
        &self.target
    }

    /// One true answer, in reading order. It may be shorter than a config that is not roomy asks.
    pub fn springs(&self) -> &[Cell] {
        &self.springs
    }

    /// Whether no other set of as many land cells, shore included, produces the target.
    pub fn is_unique(&self) -> bool {
        self.grade.is_some()
    }

    /// How hard the board is to deduce, if it is unique.
    pub fn grade(&self) -> Option<Grade> {
        self.grade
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
        let river = self.land(cell).map(|spot| self.terrain.river(spot));
        self.cells(&river.unwrap_or_default())
    }

    /// Whether `cell` is land that wets only gold.
    pub(crate) fn is_candidate(&self, cell: Cell) -> bool {
        self.land(cell)
            .is_some_and(|spot| self.flow.is_candidate(spot, &self.gold))
    }

    /// Whether `cell` is a candidate into which no candidate drains.
    pub(crate) fn is_uppermost(&self, cell: Cell) -> bool {
        self.land(cell)
            .is_some_and(|spot| self.flow.is_uppermost(&self.terrain, spot, &self.gold))
    }

    /// A full answer of inland cells that begins with `cells`, if there is one.
    pub(crate) fn answer_with(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let fits = |&s: &Spot| self.flow.is_candidate(s, &self.gold) && self.terrain.is_inland(s);
        let mut answer = Vec::new();
        for &cell in cells {
            let spot = self.land(cell).filter(fits)?;
            if !answer.contains(&spot) {
                answer.push(spot);
            }
        }
        let missing = self.springs.len().checked_sub(answer.len())?;
        let dry = self.gold - self.flow.target(&answer);
        let mut cover = Cover::new(&self.flow, self.terrain.spots().filter(fits), u64::MAX);
        answer.extend(cover.find(dry, missing).ok()??);

        // A drawn board may have more springs than its target needs.
        for spare in self.terrain.spots().filter(fits) {
            if answer.len() < self.springs.len() && !answer.contains(&spare) {
                answer.push(spare);
            }
        }
        Some(self.cells(&answer))
    }

    fn land(&self, cell: Cell) -> Option<Spot> {
        self.terrain.spot(cell).filter(|&s| self.terrain.is_land(s))
    }

    fn cells(&self, spots: &[Spot]) -> Vec<Cell> {
        spots.iter().map(|&spot| self.terrain.cell(spot)).collect()
    }
}
