use std::fmt;

use super::solver::{self, Cover, GaveUp, PATIENCE};
use super::{Grade, Terrain, TerrainError};
use crate::Cell;
use crate::job::at_once;
use crate::order;
use crate::terrain::flow::Flow;
use crate::terrain::land::{Land, Spot};
use crate::terrain::shores::Shores;

/// A terrain and its springs, checked so that a [`Board`](super::Board) made of them always plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    terrain: Terrain,
    springs: Vec<Cell>,
}

/// Why a terrain and springs, or a terrain and gold, are no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// The terrain fails [`Terrain::check`].
    Terrain(TerrainError),
    /// The shore has this many cells, which is more than [`Setup::MAX_SHORE`].
    LongShore(usize),
    /// There are this many springs: none, or more than [`Setup::MAX_SPRINGS`].
    SpringCount(usize),
    /// This spring is on the shore, in the sea or off the board.
    NotInland(Cell),
    /// This cell has two springs.
    Repeated(Cell),
    /// This gold cell is not on the shore.
    NotShore(Cell),
    /// No set of that many inland cells wets exactly the gold.
    NoAnswer,
    /// The search for springs reached its limit.
    GaveUp,
}

impl From<TerrainError> for SetupError {
    fn from(cause: TerrainError) -> SetupError {
        SetupError::Terrain(cause)
    }
}

/// What the exact check says of a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The springs are the only answer.
    Unique(Grade),
    /// These land cells, in reading order, wet the same gold. They may be fewer, or on the shore.
    Second(Vec<Cell>),
    /// The check reached its limit, so nothing is known.
    GaveUp,
}

impl Setup {
    /// The most springs that a board may have.
    pub const MAX_SPRINGS: usize = 6;

    /// The most shore cells that a board may have.
    pub const MAX_SHORE: usize = Shores::CAPACITY;

    /// The setup with these springs, given in any order.
    pub fn new(terrain: Terrain, springs: &[Cell]) -> Result<Setup, SetupError> {
        check_ground(&terrain, springs.len())?;
        let mut springs = springs.to_vec();
        order::sort_cells(&mut springs);
        if let Some(&cell) = springs.iter().find(|&&cell| !terrain.is_inland(cell)) {
            return Err(SetupError::NotInland(cell));
        }
        if let Some(pair) = springs.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(SetupError::Repeated(pair[0]));
        }
        Ok(Setup { terrain, springs })
    }

    /// A setup whose `count` springs wet exactly `gold`, found by a bounded search. So a board can
    /// be passed on without its answer.
    pub fn with_target(terrain: Terrain, gold: &[Cell], count: usize) -> Result<Setup, SetupError> {
        at_once(Setup::find(terrain, gold, count))
    }

    /// [`Setup::with_target`], with pauses.
    pub(crate) async fn find(
        terrain: Terrain,
        gold: &[Cell],
        count: usize,
    ) -> Result<Setup, SetupError> {
        check_ground(&terrain, count)?;
        let (land, flow) = (terrain.land(), Flow::new(terrain.land()));
        let mut target = Shores::NONE;
        for &cell in gold {
            let number = land
                .spot(cell)
                .and_then(|s| flow.shore.binary_search(&s).ok());
            target |= Shores::only(number.ok_or(SetupError::NotShore(cell))?);
        }
        let fits = |&spot: &Spot| land.is_inland(spot) && flow.is_candidate(spot, &target);
        let mut cover = Cover::new(&flow, land.spots().filter(fits), PATIENCE);
        let found = cover.search(target, count).await;
        let needed = found.map_err(|GaveUp| SetupError::GaveUp)?;
        let needed = needed.ok_or(SetupError::NoAnswer)?;
        let spare = land.spots().filter(|s| fits(s) && !needed.contains(s));
        let springs = Vec::from_iter(needed.iter().copied().chain(spare).take(count));
        if springs.len() < count {
            return Err(SetupError::NoAnswer);
        }
        let springs = terrain.cells(&springs);
        Setup::new(terrain, &springs)
    }

    /// A generator's result. Every test that makes a board puts it through [`Setup::new`].
    pub(super) fn generated(land: Land, springs: &[Spot]) -> Setup {
        let terrain = Terrain::of(land);
        let mut springs = terrain.cells(springs);
        order::sort_cells(&mut springs);
        debug_assert_eq!(Setup::new(terrain.clone(), &springs).err(), None);
        Setup { terrain, springs }
    }

    /// The heights, sea and walls.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The springs, in reading order.
    pub fn springs(&self) -> &[Cell] {
        &self.springs
    }

    /// Looks for a second answer, in a bounded number of steps.
    pub fn verdict(&self) -> Verdict {
        at_once(self.judge())
    }

    /// [`Setup::verdict`], with pauses.
    pub(crate) async fn judge(&self) -> Verdict {
        let (land, springs) = (self.terrain.land(), self.spots());
        let flow = Flow::new(land);
        match solver::other_answer(land, &flow, &springs, PATIENCE).await {
            Ok(None) => Verdict::Unique(Grade::of(land, &flow, &springs)),
            Ok(Some(mut other)) => {
                order::sort_by_key(&mut other, |spot| spot as u32);
                Verdict::Second(self.terrain.cells(&other))
            }
            Err(GaveUp) => Verdict::GaveUp,
        }
    }

    pub(super) fn spots(&self) -> Vec<Spot> {
        let size = self.terrain.size();
        self.springs.iter().map(|cell| cell.index(size)).collect()
    }
}

/// Checks all that does not depend on where the springs are.
fn check_ground(terrain: &Terrain, springs: usize) -> Result<(), SetupError> {
    terrain.check()?;
    let cells = Cell::all(terrain.size());
    let shore = cells.filter(|&cell| terrain.is_shore(cell)).count();
    if shore > Setup::MAX_SHORE {
        Err(SetupError::LongShore(shore))
    } else if !(1..=Setup::MAX_SPRINGS).contains(&springs) {
        Err(SetupError::SpringCount(springs))
    } else {
        Ok(())
    }
}

impl std::error::Error for SetupError {}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Terrain(cause) => cause.fmt(f),
            SetupError::LongShore(cells) => {
                let most = Setup::MAX_SHORE;
                write!(f, "The shore has {cells} cells, and the most is {most}.")
            }
            SetupError::SpringCount(count) => {
                let most = Setup::MAX_SPRINGS;
                write!(f, "A board has 1 to {most} springs, not {count}.")
            }
            SetupError::NotInland(cell) => write!(f, "The spring at {cell} is not inland."),
            SetupError::Repeated(cell) => write!(f, "{cell} has two springs."),
            SetupError::NotShore(cell) => write!(f, "{cell} is gold, but is not on the shore."),
            SetupError::NoAnswer => f.write_str("No such number of springs wets just this gold."),
            SetupError::GaveUp => f.write_str("The search for this board's springs took too long."),
        }
    }
}
