use std::ops::RangeInclusive;

use super::{Brush, Landscape, Outcome, Refusal, Relief};
use crate::Cell;
use crate::made::Plan;
use crate::terrain::Terrain;
use crate::villages::{self, Tile};

/// A puzzle whose boards can be made by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// [Basin](crate::basin).
    Basin,
    /// [Gauges](crate::gauges).
    Gauges,
    /// [Villages](crate::villages).
    Villages,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Kind] = &[Kind::Basin, Kind::Gauges, Kind::Villages];

    /// The cells that a side may have.
    pub fn sizes(self) -> RangeInclusive<u8> {
        match self {
            Kind::Basin | Kind::Gauges => Terrain::SIZES,
            Kind::Villages => villages::Setup::SIZES,
        }
    }
}

/// All that has been drawn of a board. It can always be shown and judged, puzzle or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Canvas {
    /// A board of Basin or Gauges.
    Relief(Relief),
    /// A board of Villages.
    Landscape(Landscape),
}

impl Canvas {
    pub(super) fn blank(kind: Kind, size: u8) -> Canvas {
        match kind {
            Kind::Basin | Kind::Gauges => Canvas::Relief(Relief::hill(kind, size)),
            Kind::Villages => Canvas::Landscape(Landscape::field(size)),
        }
    }

    /// The canvas of `plan`, unless no edits could have led to it.
    pub(super) fn of(plan: Plan) -> Option<Canvas> {
        let relief = match plan {
            Plan::Villages { size, tiles } => {
                return Landscape::new(size, tiles).map(Canvas::Landscape);
            }
            Plan::Basin { terrain, springs } => {
                Relief::new(Kind::Basin, terrain, springs, Vec::new(), false)
            }
            Plan::Gauges {
                terrain,
                springs,
                gauges,
                mist,
            } => Relief::new(Kind::Gauges, terrain, springs, gauges, mist),
        };
        relief.map(Canvas::Relief)
    }

    /// What there is to judge.
    pub fn plan(&self) -> Plan {
        match self {
            Canvas::Relief(relief) => relief.plan(),
            Canvas::Landscape(landscape) => Plan::Villages {
                size: landscape.size(),
                tiles: landscape.tiles().to_vec(),
            },
        }
    }

    /// The puzzle that it is for.
    pub fn kind(&self) -> Kind {
        self.relief().map_or(Kind::Villages, Relief::kind)
    }

    /// Cells along each side.
    pub fn size(&self) -> u8 {
        match self {
            Canvas::Relief(relief) => relief.terrain().size(),
            Canvas::Landscape(landscape) => landscape.size(),
        }
    }

    /// The board, if it is of Basin or Gauges.
    pub fn relief(&self) -> Option<&Relief> {
        match self {
            Canvas::Relief(relief) => Some(relief),
            Canvas::Landscape(_) => None,
        }
    }

    /// The board, if it is of Villages.
    pub fn landscape(&self) -> Option<&Landscape> {
        match self {
            Canvas::Relief(_) => None,
            Canvas::Landscape(landscape) => Some(landscape),
        }
    }

    /// The springs and gauges, or the well and villages.
    pub fn places(&self) -> Vec<Cell> {
        match self {
            Canvas::Relief(relief) => [relief.springs(), relief.gauges()].concat(),
            Canvas::Landscape(land) => [land.cells(Tile::Well), land.cells(Tile::Village)].concat(),
        }
    }

    pub(super) fn relief_mut(&mut self) -> Result<&mut Relief, Refusal> {
        match self {
            Canvas::Relief(relief) => Ok(relief),
            Canvas::Landscape(_) => Err(Refusal::Unfit),
        }
    }

    pub(super) fn paint(&mut self, brush: Brush, cell: Cell) -> Result<Outcome, Refusal> {
        self.check(cell)?;
        match (self, brush) {
            (Canvas::Landscape(landscape), Brush::Tile(tile)) => landscape.toggle(cell, tile),
            (canvas, _) => canvas.relief_mut()?.paint(brush, cell),
        }
    }

    /// Passes a brush over a cell. Unlike [`Canvas::paint`], it never takes its own work back.
    pub(super) fn spread(&mut self, brush: Brush, cell: Cell) -> Result<(), Refusal> {
        self.check(cell)?;
        match (self, brush) {
            _ if !brush.spreads() => return Err(Refusal::Unfit),
            (Canvas::Landscape(landscape), Brush::Tile(tile)) => landscape.spread(cell, tile),
            (Canvas::Landscape(_), _) | (_, Brush::Tile(_)) => return Err(Refusal::Unfit),
            // A cell that can go no higher or lower does not stop a stroke.
            (Canvas::Relief(relief), Brush::Sea) => _ = relief.paint(Brush::Height(0), cell),
            (Canvas::Relief(relief), _) => _ = relief.paint(brush, cell),
        }
        Ok(())
    }

    pub(super) fn erase(&mut self, cell: Cell) -> Result<Outcome, Refusal> {
        self.check(cell)?;
        let brush = match self {
            Canvas::Relief(relief) if relief.springs().contains(&cell) => Brush::Spring,
            Canvas::Relief(relief) if relief.gauges().contains(&cell) => Brush::Gauge,
            Canvas::Landscape(land) if land.tile(cell) != Tile::Ground => Brush::Tile(Tile::Ground),
            _ => return Err(Refusal::NothingThere(cell)),
        };
        self.paint(brush, cell)
    }

    /// A board on which nothing is drawn yet stays blank, at any size.
    pub(super) fn resized(&self, size: u8) -> Result<Canvas, Refusal> {
        Ok(match self {
            _ if !self.kind().sizes().contains(&size) => return Err(Refusal::Unfit),
            _ if *self == Canvas::blank(self.kind(), self.size()) => {
                Canvas::blank(self.kind(), size)
            }
            Canvas::Relief(relief) => Canvas::Relief(relief.resized(size)),
            Canvas::Landscape(landscape) => Canvas::Landscape(landscape.resized(size)),
        })
    }

    /// The cells in which `other` differs, or none if it has another size.
    pub(super) fn differences(&self, other: &Canvas) -> Vec<Cell> {
        let differs = |&cell: &Cell| match (self, other) {
            (Canvas::Relief(one), Canvas::Relief(other)) => one.at(cell) != other.at(cell),
            (Canvas::Landscape(one), Canvas::Landscape(other)) => {
                one.tile(cell) != other.tile(cell)
            }
            _ => true,
        };
        match self.size() == other.size() {
            true => Cell::all(self.size()).filter(differs).collect(),
            false => Vec::new(),
        }
    }

    fn check(&self, cell: Cell) -> Result<(), Refusal> {
        let is_within = cell.is_within(self.size());
        is_within.then_some(()).ok_or(Refusal::Unfit)
    }
}
