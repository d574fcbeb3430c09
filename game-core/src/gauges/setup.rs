use super::catchments::Catchments;
use super::sites::Sites;
use super::solve::{Bound, Knowledge};
use super::{Board, Clue, Effort, Gauge, SetupError};
use crate::order;
use crate::terrain::Terrain;
use crate::{Cell, Job};

/// All that a player is shown, and not the springs: a terrain and its clues, checked.
///
/// A [`Layout`](super::Layout) gives the setup of known springs, and
/// [`Board::new`](super::Board::new) makes one playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    terrain: Terrain,
    catchments: Catchments,
    /// Gauges, then the coast, each in reading order, then the total.
    clues: Vec<Clue>,
    total: u8,
    mist: bool,
}

/// What can be said of the answers of a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Reasoning finds the one answer, so the setup makes a board.
    Reasoned(Effort),
    /// This is the only answer, but it takes trial and error.
    Guesswork(Vec<Cell>),
    /// Both of these placings fit.
    Several([Vec<Cell>; 2]),
    /// No placing fits.
    NoAnswer,
    /// Reasoning does not finish, and the exact check reached its limit.
    GaveUp,
}

impl Setup {
    /// The most springs that a board may have.
    pub const MAX_SPRINGS: usize = 12;

    /// The most gauges that a board may have.
    pub const MAX_GAUGES: usize = 64;

    /// The most inland cells that a board may have. Any terrain up to size 16 is within it.
    pub const MAX_INLAND: usize = Sites::CAPACITY;

    /// The setup with `total` springs and these clues, in any order. A board in mist has no `gold`.
    pub fn new(
        terrain: Terrain,
        total: usize,
        gauges: &[Gauge],
        gold: Option<&[Cell]>,
    ) -> Result<Setup, SetupError> {
        let gauge_cells = Vec::from_iter(gauges.iter().map(|gauge| gauge.cell));
        let catchments = check_ground(&terrain, total, &gauge_cells)?;
        if let Some(gauge) = gauges.iter().find(|g| usize::from(g.reading) > total) {
            return Err(SetupError::Reading(gauge.cell));
        }
        let gold_cells = gold.unwrap_or_default();
        check_cells(gold_cells, |cell| {
            (!terrain.is_shore(cell)).then_some(SetupError::GoldNotOnShore(cell))
        })?;

        let mut gauges = gauges.to_vec();
        order::sort_by_key(&mut gauges, |gauge| gauge.cell.rank());
        let shore = Cell::all(terrain.size()).filter(|&c| gold.is_some() && terrain.is_shore(c));
        let coast = shore.map(|cell| match gold_cells.contains(&cell) {
            true => Clue::Gold(cell),
            false => Clue::Dry(cell),
        });
        let total = total as u8;
        let gauges = gauges.into_iter().map(Clue::Gauge);
        Ok(Setup {
            clues: gauges.chain(coast).chain([Clue::Total(total)]).collect(),
            terrain,
            catchments,
            total,
            mist: gold.is_none(),
        })
    }

    /// The heights, sea and walls.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// How many springs there are.
    pub fn total(&self) -> u8 {
        self.total
    }

    /// Whether mist hides the coast.
    pub fn is_misty(&self) -> bool {
        self.mist
    }

    /// Every clue: the gauges, then the coast, each in reading order, then the total.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The gauges, in reading order.
    pub fn gauges(&self) -> impl Iterator<Item = Gauge> {
        self.clues.iter().map_while(|clue| match clue {
            Clue::Gauge(gauge) => Some(*gauge),
            _ => None,
        })
    }

    /// The gold shore in reading order, unless mist hides it.
    pub fn gold(&self) -> Option<Vec<Cell>> {
        let gold = self.clues.iter().filter(|c| matches!(c, Clue::Gold(_)));
        (!self.mist).then(|| gold.filter_map(|clue| clue.cell()).collect())
    }

    /// The clue on `cell`. A gauge on the shore says all that the coast does there, and more.
    pub fn clue_at(&self, cell: Cell) -> Option<Clue> {
        self.clues.iter().copied().find(|c| c.cell() == Some(cell))
    }

    /// Whether a spring may stand on `cell`: it is inland, and has no gauge.
    pub fn is_site(&self, cell: Cell) -> bool {
        self.terrain.is_inland(cell) && self.gauges().all(|gauge| gauge.cell != cell)
    }

    /// Whether a spring on `cell` would count for `clue`.
    pub fn feeds(&self, cell: Cell, clue: Clue) -> bool {
        self.catchment(clue).meets(self.catchments.site(cell))
    }

    /// Reasons as far as it can, then looks for up to two answers in a bounded number of steps.
    pub fn verdict(&self) -> Job<Verdict> {
        let proof = Board::prove(self.clone());
        Job::new(async move {
            match proof.await {
                Ok(board) if board.needs_trial() => Verdict::Guesswork(board.springs().to_vec()),
                Ok(board) => Verdict::Reasoned(board.effort()),
                Err(verdict) => verdict,
            }
        })
    }

    pub(super) fn catchments(&self) -> &Catchments {
        &self.catchments
    }

    /// The inland cells that `clue` counts.
    pub(super) fn catchment(&self, clue: Clue) -> Sites {
        match clue.cell() {
            Some(cell) => self.catchments.above(cell),
            None => self.catchments.inland(),
        }
    }

    /// The cells on which a spring may stand.
    pub(super) fn sites(&self) -> Sites {
        let gauged = self.gauges().map(|gauge| self.catchments.site(gauge.cell));
        self.catchments.inland() - gauged.collect()
    }

    /// What is known before the first step.
    pub(super) fn start(&self) -> Knowledge {
        let bound = |&clue| Bound::new(clue, self.catchment(clue));
        Knowledge::new(self.sites(), self.clues.iter().map(bound).collect())
    }
}

/// Checks all that depends neither on where the springs are nor on what the clues say.
pub(super) fn check_ground(
    terrain: &Terrain,
    total: usize,
    gauges: &[Cell],
) -> Result<Catchments, SetupError> {
    terrain.check()?;
    if !(1..=Setup::MAX_SPRINGS).contains(&total) {
        return Err(SetupError::SpringCount(total));
    }
    if gauges.len() > Setup::MAX_GAUGES {
        return Err(SetupError::GaugeCount(gauges.len()));
    }
    check_cells(gauges, |cell| {
        (!terrain.is_land(cell)).then_some(SetupError::GaugeNotOnLand(cell))
    })?;
    Catchments::new(terrain).map_err(SetupError::TooMuchInland)
}

/// Refuses the first of `cells` that has a `fault` or is given twice.
pub(super) fn check_cells(
    cells: &[Cell],
    fault: impl Fn(Cell) -> Option<SetupError>,
) -> Result<(), SetupError> {
    let faults = cells.iter().enumerate().find_map(|(index, &cell)| {
        let repeated = cells[..index].contains(&cell);
        fault(cell).or(repeated.then_some(SetupError::Repeated(cell)))
    });
    faults.map_or(Ok(()), Err)
}
