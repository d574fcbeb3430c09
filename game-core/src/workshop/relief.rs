use super::{Brush, Kind, Outcome, Refusal};
use crate::basin::{self, Terrain, Walls};
use crate::made::Plan;
use crate::{Cell, Side, gauges};

const MAX_GAUGES: usize = gauges::Setup::MAX_GAUGES;

/// A Basin or Gauges board in the making. Its springs and gauges stand on land, each on a cell of
/// its own, but the land need not drain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relief {
    kind: Kind,
    terrain: Terrain,
    springs: Vec<Cell>,
    /// Basin neither shows these nor loses them.
    pub(super) gauges: Vec<Cell>,
    pub(super) mist: bool,
}

impl Relief {
    pub(super) fn new(
        kind: Kind,
        terrain: Terrain,
        springs: Vec<Cell>,
        gauges: Vec<Cell>,
        mist: bool,
    ) -> Option<Relief> {
        // A Basin board that was Gauges may still have that many springs.
        if springs.len() > gauges::Setup::MAX_SPRINGS || gauges.len() > MAX_GAUGES {
            return None;
        }
        let is_sound = |cell: &Cell| terrain.is_land(*cell);
        let [one, other] = [&springs, &gauges].map(|cells| {
            let in_order = Cell::all(terrain.size()).filter(|cell| cells.contains(cell));
            Some(Vec::from_iter(in_order.filter(is_sound))).filter(|all| all.len() == cells.len())
        });
        let (springs, gauges) = (one?, other?);
        let is_shared = springs.iter().any(|spring| gauges.contains(spring));
        (!is_shared).then_some(Relief {
            kind,
            terrain,
            springs,
            gauges,
            mist,
        })
    }

    /// An island that climbs in steps of two, so that moving a cell by one leaves it draining.
    pub(super) fn hill(kind: Kind, size: u8) -> Relief {
        let inward = |at: u8| u16::from((at + 1).min(size - at));
        Relief {
            kind,
            terrain: terrain_of(size, Walls::NONE, |cell| {
                2 * (inward(cell.row) + inward(cell.col) - 1)
            }),
            springs: Vec::new(),
            gauges: Vec::new(),
            mist: false,
        }
    }

    /// The heights, sea and walls.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The springs, in reading order.
    pub fn springs(&self) -> &[Cell] {
        &self.springs
    }

    /// Where the gauges stand, in reading order.
    pub fn gauges(&self) -> &[Cell] {
        match self.kind {
            Kind::Gauges => &self.gauges,
            _ => &[],
        }
    }

    /// Whether mist hides the coast.
    pub fn is_misty(&self) -> bool {
        self.mist && self.kind == Kind::Gauges
    }

    /// For every cell in reading order, how many springs wet it: what a gauge there would show.
    pub fn readings(&self) -> Vec<u8> {
        let size = self.terrain.size();
        let mut readings = vec![0; usize::from(size).pow(2)];
        for cell in self.springs.iter().flat_map(|&at| self.terrain.river(at)) {
            readings[cell.index(size)] += 1;
        }
        readings
    }

    /// The shore that the springs wet, in reading order, whether or not mist hides it.
    pub fn gold(&self) -> Vec<Cell> {
        let cells = Cell::all(self.terrain.size()).zip(self.readings());
        let gold = cells.filter(|&(cell, reading)| reading > 0 && self.terrain.is_shore(cell));
        gold.map(|(cell, _)| cell).collect()
    }

    pub(super) fn kind(&self) -> Kind {
        self.kind
    }

    pub(super) fn plan(&self) -> Plan {
        let (terrain, springs) = (self.terrain.clone(), self.springs.clone());
        match self.kind {
            Kind::Gauges => Plan::Gauges {
                terrain,
                springs,
                gauges: self.gauges.clone(),
                mist: self.mist,
            },
            _ => Plan::Basin { terrain, springs },
        }
    }

    /// A cell's height, and whether it has a spring and a gauge.
    pub(super) fn at(&self, cell: Cell) -> (u16, bool, bool) {
        let (spring, gauge) = (self.springs.contains(&cell), self.gauges().contains(&cell));
        (self.terrain.height(cell), spring, gauge)
    }

    pub(super) fn paint(&mut self, brush: Brush, cell: Cell) -> Result<Outcome, Refusal> {
        let old = self.terrain.height(cell);
        let height = match brush {
            Brush::Raise => old + 1,
            Brush::Lower => old.checked_sub(1).ok_or(Refusal::Sea(cell))?,
            Brush::Height(height) => height,
            Brush::Sea => u16::from(old == 0),
            Brush::Spring => return self.toggle_spring(cell),
            Brush::Gauge => return self.toggle_gauge(cell),
            Brush::Tile(_) => return Err(Refusal::Unfit),
        };
        if height > Terrain::MAX_HEIGHT {
            return Err(Refusal::TooHigh(cell));
        }
        let height_of = |at| match at == cell {
            true => height,
            false => self.terrain.height(at),
        };
        self.reshape(terrain_of(
            self.terrain.size(),
            self.terrain.walls(),
            height_of,
        ));
        Ok(Outcome::Height(cell, height))
    }

    pub(super) fn set_wall(&mut self, side: Side, is_wall: bool) -> Result<Outcome, Refusal> {
        let old = &self.terrain;
        let walls = (old.walls().with(side, is_wall)).or(Err(Refusal::LastOcean))?;
        self.terrain = terrain_of(old.size(), walls, |cell| old.height(cell));
        Ok(Outcome::Wall(side, is_wall))
    }

    pub(super) fn set_mist(&mut self, mist: bool) -> Result<Outcome, Refusal> {
        self.check_is_gauges()?;
        self.mist = mist;
        Ok(Outcome::Mist(mist))
    }

    pub(super) fn convert(&mut self, kind: Kind) -> Result<Outcome, Refusal> {
        if kind == Kind::Villages {
            return Err(Refusal::Unfit);
        }
        self.kind = kind;
        Ok(Outcome::Converted(kind))
    }

    pub(super) fn fill(&mut self) -> Result<Outcome, Refusal> {
        let filled = self.terrain.filled();
        let differs = |&cell: &Cell| filled.height(cell) != self.terrain.height(cell);
        let cells = Vec::from_iter(Cell::all(filled.size()).filter(differs));
        if cells.is_empty() {
            return Err(Refusal::NothingToFill);
        }
        self.terrain = filled;
        Ok(Outcome::Filled(cells))
    }

    pub(super) fn add_gauges(&mut self, cells: Vec<Cell>) -> Result<Outcome, Refusal> {
        self.check_is_gauges()?;
        for &cell in &cells {
            if !self.gauges.contains(&cell) {
                self.toggle_gauge(cell)?;
            }
        }
        Ok(Outcome::GaugesAdded(cells))
    }

    pub(super) fn remove_gauges(&mut self) -> Result<Outcome, Refusal> {
        if self.gauges().is_empty() {
            return Err(Refusal::NoGauges);
        }
        self.gauges.clear();
        Ok(Outcome::GaugesRemoved)
    }

    /// New cells are sea where the board ends in ocean, and rising land where it ends in a wall.
    pub(super) fn resized(&self, size: u8) -> Relief {
        let (last, walls) = (self.terrain.size() - 1, self.terrain.walls());
        let height = |cell: Cell| {
            let edge = Cell::new(cell.row.min(last), cell.col.min(last));
            let (south, east) = (cell.row - edge.row, cell.col - edge.col);
            let is_ocean = |beyond: u8, side| beyond > 0 && !walls.has(side);
            match self.terrain.height(edge) {
                0 => 0,
                _ if is_ocean(south, Side::South) || is_ocean(east, Side::East) => 0,
                height => (height + u16::from(south + east)).min(Terrain::MAX_HEIGHT),
            }
        };
        let mut resized = self.clone();
        resized.reshape(terrain_of(size, walls, height));
        resized
    }

    fn reshape(&mut self, terrain: Terrain) {
        self.springs.retain(|&cell| terrain.is_land(cell));
        self.gauges.retain(|&cell| terrain.is_land(cell));
        self.terrain = terrain;
    }

    fn toggle_spring(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        let most = match self.kind {
            Kind::Gauges => gauges::Setup::MAX_SPRINGS,
            _ => basin::Setup::MAX_SPRINGS,
        };
        match self.springs.binary_search(&cell) {
            Ok(place) => _ = self.springs.remove(place),
            Err(_) if !self.terrain.is_inland(cell) => return Err(Refusal::NotInland(cell)),
            Err(_) if self.springs.len() >= most => return Err(Refusal::TooManySprings(most)),
            Err(place) => self.springs.insert(place, cell),
        }
        self.gauges.retain(|&gauge| gauge != cell);
        Ok(Outcome::Spring(cell, self.springs.contains(&cell)))
    }

    fn toggle_gauge(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        self.check_is_gauges()?;
        let is_full = self.gauges.len() == MAX_GAUGES;
        match self.gauges.binary_search(&cell) {
            Ok(place) => _ = self.gauges.remove(place),
            Err(_) if !self.terrain.is_land(cell) => return Err(Refusal::Sea(cell)),
            Err(_) if is_full => return Err(Refusal::TooManyGauges(MAX_GAUGES)),
            Err(place) => self.gauges.insert(place, cell),
        }
        self.springs.retain(|&spring| spring != cell);
        Ok(Outcome::Gauge(cell, self.gauges.contains(&cell)))
    }

    fn check_is_gauges(&self) -> Result<(), Refusal> {
        let is_gauges = self.kind == Kind::Gauges;
        is_gauges.then_some(()).ok_or(Refusal::Unfit)
    }
}

fn terrain_of(size: u8, walls: Walls, height: impl Fn(Cell) -> u16) -> Terrain {
    let heights = Vec::from_iter(Cell::all(size).map(height));
    Terrain::new(size, walls, &heights).expect("edits keep the size and the heights in range")
}
