use super::cells::Cells;
use super::config::Config;
use super::generate;
use super::grade;
use super::land::Land;
use super::setup::Setup;
use super::solver::Solver;
use crate::path::Country;
use crate::puzzle::Grade;
use crate::{Cell, Job};

/// Grading looks at every par network, and gives up on a board that has more than this.
const MOST_GRADED: usize = 2000;

/// A puzzle: a [`Setup`], solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    setup: Setup,
    par_network: Cells,
    pub(super) country: Country,
    pub(super) origin: Origin,
}

/// Where a board came from, which decides how its games are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Generated(Config),
    Lesson(u8),
    Drawn,
    Draft,
}

impl Board {
    /// Solves a setup, quickly enough to need no [`Job`]. The tiles decide the country.
    pub fn new(setup: Setup) -> Board {
        let land = &setup.land;
        let network = Solver::new(land).network(setup.well());
        let places = (land.well | land.villages).iter();
        let spread: usize = places.map(|cell| cell.index(land.size + 1)).sum();
        Board {
            par_network: network.expect("a setup's villages can be reached"),
            country: Country::of_level(1 + spread as u32),
            origin: Origin::Drawn,
            setup,
        }
    }

    /// As [`Board::new`], for trying a board out: its games are never saved.
    pub fn draft(setup: Setup) -> Board {
        Board {
            origin: Origin::Draft,
            ..Board::new(setup)
        }
    }

    /// The board of a config, which is the same on every platform.
    pub fn generate(config: Config) -> Job<Board> {
        Job::new(async move {
            let setup = Setup::from_land(generate::land(config).await);
            let board = Board::new(setup.expect("generators make valid boards"));
            Board {
                origin: Origin::Generated(config),
                ..board
            }
        })
    }

    /// The config that it was generated from, if it was.
    pub fn config(&self) -> Option<Config> {
        match self.origin {
            Origin::Generated(config) => Some(config),
            Origin::Lesson(_) | Origin::Drawn | Origin::Draft => None,
        }
    }

    /// Its tiles.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn land(&self) -> &Land {
        &self.setup.land
    }

    /// Where it is set.
    pub fn country(&self) -> Country {
        self.country
    }

    /// The fewest drops that water every village.
    pub fn par(&self) -> u32 {
        self.land().cost(self.par_network)
    }

    /// The cells to dig for one network at par, in reading order.
    pub fn par_network(&self) -> Vec<Cell> {
        self.par_network.to_vec()
    }

    /// The cells to dig for every network at par, or `None` if there are more than `limit`.
    pub fn par_networks(&self, limit: usize) -> Option<Vec<Vec<Cell>>> {
        let networks = self.networks(limit)?;
        Some(networks.into_iter().map(Cells::to_vec).collect())
    }

    pub(super) fn networks(&self, limit: usize) -> Option<Vec<Cells>> {
        Solver::new(self.land()).networks(self.setup.well(), limit)
    }

    /// The cells that water reaches from the well when `dug` is dug, in reading order.
    pub fn wet(&self, dug: &[Cell]) -> Vec<Cell> {
        self.land().wet(self.diggable(dug)).to_vec()
    }

    /// The cells of `dug` at which its water branches towards three or more of the well and the
    /// villages.
    pub fn forks(&self, dug: &[Cell]) -> Vec<Cell> {
        self.land().forks(self.diggable(dug)).to_vec()
    }

    fn diggable(&self, cells: &[Cell]) -> Cells {
        cells.iter().copied().collect::<Cells>() & self.land().diggable()
    }

    /// The hardest grade whose definition it meets. A generated board has its config's grade.
    /// A drawn one may have none: it may fit no definition, or have over 2,000 par networks.
    pub fn grade(&self) -> Option<Grade> {
        grade::of(self.land(), &self.networks(MOST_GRADED)?)
    }
}
