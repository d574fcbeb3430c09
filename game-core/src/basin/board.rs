use super::solver::{Cover, PATIENCE};
use super::{Config, Grade, Setup, Terrain, Verdict, Walls};
use crate::terrain::flow::Flow;
use crate::terrain::land::{Land, Spot};
use crate::terrain::shores::Shores;
use crate::{Cell, Side};

/// A puzzle: terrain, hidden springs and the gold shore that they wet.
///
/// A cell off the board is neither land nor sea: it has height 0 and no water.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    config: Option<Config>,
    setup: Setup,
    flow: Flow,
    gold: Shores,
    target: Vec<Cell>,
    /// Present exactly when the answer is unique.
    grade: Option<Grade>,
}

impl Board {
    /// The board of `setup`. It counts as having several answers if the exact check gives up.
    pub fn new(setup: Setup) -> Board {
        let verdict = setup.verdict();
        Board::judged(setup, &verdict)
    }

    /// The board of a setup whose verdict the caller has, so that the check is not made again.
    pub(crate) fn judged(setup: Setup, verdict: &Verdict) -> Board {
        Board::assemble(None, setup, matches!(verdict, Verdict::Unique(_)))
    }

    /// The board of a generator, which has already made the exact check under its own limit.
    pub(super) fn generated(config: Config, land: Land, springs: &[Spot], unique: bool) -> Board {
        Board::assemble(Some(config), Setup::generated(land, springs), unique)
    }

    fn assemble(config: Option<Config>, setup: Setup, unique: bool) -> Board {
        let (land, springs) = (setup.terrain().land(), setup.spots());
        let flow = Flow::new(land);
        let gold = flow.target(&springs);
        Board {
            config,
            target: gold.numbers().map(|n| land.cell(flow.shore[n])).collect(),
            grade: unique.then(|| Grade::of(land, &flow, &springs)),
            setup,
            flow,
            gold,
        }
    }

    /// The terrain and one true answer.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The heights, sea and walls.
    pub fn terrain(&self) -> &Terrain {
        self.setup.terrain()
    }

    /// The config that made this board. A board made from a [`Setup`] has none.
    pub fn config(&self) -> Option<Config> {
        self.config
    }

    /// Cells along each side.
    pub fn size(&self) -> u8 {
        self.terrain().size()
    }

    /// The sides that are walls.
    pub fn walls(&self) -> Walls {
        self.terrain().walls()
    }

    /// The height of `cell`: 0 for sea, and from 1 to 99 for land.
    pub fn height(&self, cell: Cell) -> u16 {
        self.terrain().height(cell)
    }

    /// Whether `cell` is sea.
    pub fn is_sea(&self, cell: Cell) -> bool {
        self.terrain().is_sea(cell)
    }

    /// Whether `cell` is land with an edge on an ocean side or on a sea cell.
    pub fn is_shore(&self, cell: Cell) -> bool {
        self.terrain().is_shore(cell)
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
        self.setup.springs()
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
        self.terrain().drains(cell)
    }

    /// The land cells that water from `cell` wets: itself first, then breadth-first.
    pub fn river(&self, cell: Cell) -> Vec<Cell> {
        self.terrain().river(cell)
    }

    /// Whether `cell` is land that wets only gold.
    pub(crate) fn is_candidate(&self, cell: Cell) -> bool {
        let spot = self.terrain().land_spot(cell);
        spot.is_some_and(|spot| self.flow.is_candidate(spot, &self.gold))
    }

    /// Whether `cell` is a candidate into which no candidate drains.
    pub(crate) fn is_uppermost(&self, cell: Cell) -> bool {
        let (land, spot) = (self.terrain().land(), self.terrain().land_spot(cell));
        spot.is_some_and(|spot| self.flow.is_uppermost(land, spot, &self.gold))
    }

    /// The shore that the water of `cell` wets.
    pub(super) fn signature(&self, cell: Cell) -> Shores {
        let spot = self.terrain().land_spot(cell);
        spot.map_or(Shores::NONE, |spot| self.flow.signatures[spot])
    }

    /// A full answer of inland cells that begins with `cells`, if a bounded search finds one.
    pub(crate) fn answer_with(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let (land, count) = (self.terrain().land(), self.springs().len());
        let fits = |&spot: &Spot| self.flow.is_candidate(spot, &self.gold) && land.is_inland(spot);
        let mut answer = Vec::new();
        for &cell in cells {
            let spot = land.spot(cell).filter(fits)?;
            if !answer.contains(&spot) {
                answer.push(spot);
            }
        }
        let missing = count.checked_sub(answer.len())?;
        let dry = self.gold - self.flow.target(&answer);
        let mut cover = Cover::new(&self.flow, land.spots().filter(fits), PATIENCE);
        answer.extend(cover.find(dry, missing).ok()??);

        // A setup may have more springs than its target needs.
        for spare in land.spots().filter(fits) {
            if answer.len() < count && !answer.contains(&spare) {
                answer.push(spare);
            }
        }
        Some(self.terrain().cells(&answer))
    }
}
