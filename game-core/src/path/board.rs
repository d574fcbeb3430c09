use super::land::{Land, only};
use super::{Level, Points, SIZE, Setup, SubmitError, Tile, VILLAGE, WELL, generate};
use crate::puzzle::BoardId;
use crate::{Cell, Date};

/// A puzzle: the tiles of a level and its budget of water. Every board can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    level: Level,
    pub(super) land: Land,
    /// Whether the tiles are other than the level's own.
    is_handmade: bool,
}

impl From<Setup> for Board {
    fn from(Setup { level, land }: Setup) -> Board {
        Board {
            level,
            land,
            is_handmade: land != generate::land(level),
        }
    }
}

impl Board {
    /// The board of a level, which is the same on every platform.
    pub fn new(level: Level) -> Board {
        let setup = Setup::of_land(level, generate::land(level));
        let Setup { level, land } = setup.expect("every draft is built around a winning route");
        Board {
            level,
            land,
            is_handmade: false,
        }
    }

    pub(super) fn id(&self) -> BoardId {
        let (name, Land { obstacles, canals }) = (self.level.name(), self.land);
        match self.is_handmade {
            true => BoardId::handmade(format!("{name} {obstacles} {canals}").as_bytes()),
            false => BoardId::Code(name),
        }
    }

    /// The board of a day: a generated level from 15 to 30, harder as the week goes on.
    pub fn daily(date: Date) -> Board {
        Board::new(Level::daily(date))
    }

    /// The level that this board was made from.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What is on `cell`. Everything off the board counts as an obstacle.
    pub fn tile(&self, cell: Cell) -> Tile {
        match cell {
            WELL => Tile::Well,
            VILLAGE => Tile::Village,
            _ if self.land.canals & only(cell) != 0 => Tile::Canal,
            _ if self.land.ground() & only(cell) != 0 => Tile::Ground,
            _ => Tile::Obstacle,
        }
    }

    /// The drops that a path may use: 16 less the level number, but at least 6.
    pub fn budget(&self) -> u32 {
        self.level.budget()
    }

    /// The number of obstacles.
    pub fn obstacles(&self) -> u32 {
        self.land.obstacles.count_ones()
    }

    /// The drops that a cheapest route uses.
    pub fn best(&self) -> u32 {
        self.water_used(&self.cheapest_route())
    }

    /// A route from the well to the village with the fewest drops, and then the fewest cells.
    pub fn cheapest_route(&self) -> Vec<Cell> {
        self.land.way_on(&[]).unwrap_or_default()
    }

    /// The drops that these cells use: one for each that is dry ground.
    pub fn water_used(&self, cells: &[Cell]) -> u32 {
        let is_dry = |cell: &&Cell| self.tile(**cell) == Tile::Ground;
        cells.iter().filter(is_dry).count() as u32
    }

    /// Judges any list of cells as a submitted path.
    ///
    /// # Errors
    ///
    /// The first check that it fails.
    pub fn check(&self, cells: &[Cell]) -> Result<Points, SubmitError> {
        if cells.first() != Some(&WELL) {
            return Err(SubmitError::WrongStart);
        }
        if cells.last() != Some(&VILLAGE) {
            return Err(SubmitError::WrongEnd);
        }
        self.check_steps(cells)?;
        let (used, budget) = (self.water_used(cells), self.budget());
        Points::new(self, used).ok_or(SubmitError::OverBudget { used, budget })
    }

    /// Whether moves could have laid `cells`, finished or not.
    pub(super) fn can_lay(&self, cells: &[Cell]) -> bool {
        cells.split_last().is_none_or(|(_, before_end)| {
            cells[0] == WELL && !before_end.contains(&VILLAGE) && self.check_steps(cells).is_ok()
        })
    }

    /// The checks that an unfinished path must pass too.
    fn check_steps(&self, cells: &[Cell]) -> Result<(), SubmitError> {
        for pair in cells.windows(2) {
            if !pair[1].is_within(SIZE) || pair[0].side_towards(pair[1]).is_none() {
                return Err(SubmitError::NotAdjacent(pair[1]));
            }
        }
        let mut seen = 0;
        for &cell in cells {
            if seen & only(cell) != 0 {
                return Err(SubmitError::Repeated(cell));
            }
            seen |= only(cell);
        }
        let blocked = cells
            .iter()
            .find(|&&cell| self.tile(cell) == Tile::Obstacle);
        blocked.map_or(Ok(()), |&cell| Err(SubmitError::Obstacle(cell)))
    }

    /// Whether both boards have the same tiles, whatever their levels.
    pub fn same_puzzle(&self, other: &Board) -> bool {
        self.land == other.land
    }
}
