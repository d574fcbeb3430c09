//! Hints: the player's network, finished as cheaply as it can be, against the closest one at par.

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::basin::HintStage;
use crate::villages::board::Board;
use crate::villages::cells::Cells;
use crate::villages::land::Land;
use crate::villages::solver::Solver;

/// Help with the network as it is now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How much is given away: where the finding is, then its drops, then the cell and why.
    pub stage: HintStage,
    /// What stands between the network and par.
    pub finding: Finding,
    /// The cell to work on.
    pub cell: Cell,
    /// What to do there.
    pub advice: Advice,
}

/// What stands between a network and par. All cells are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The network can be finished as cheaply without some of its cells.
    Spare {
        /// The village or the well that is nearest to them.
        near: Cell,
        /// Those cells.
        trench: Vec<Cell>,
        /// What they cost.
        drops: u32,
    },
    /// The way to some villages costs more than another would.
    Costly {
        /// The villages that depend on it.
        villages: Vec<Cell>,
        /// The dug cells to give up.
        trench: Vec<Cell>,
        /// What they cost.
        drops: u32,
        /// What it would take to finish that way.
        unfinished: u32,
        /// What the other way takes instead of both.
        could: u32,
        /// What the hinted cell does on the other way.
        role: Role,
    },
    /// Nothing is wasted, and some villages are dry.
    OnCourse {
        /// Those that wait for the hinted cell.
        villages: Vec<Cell>,
        /// The drops still to dig if each took its own cheapest way from the water.
        apart: u32,
        /// The drops still to dig for them on the way to par.
        could: u32,
        /// What the hinted cell does on that way.
        role: Role,
    },
}

/// What a cell does in a par network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    /// The water branches there, towards these villages.
    Fork(Vec<Cell>),
    /// It carries the water of all these villages.
    Shared(Vec<Cell>),
    /// It joins a canal that this village's water passes through.
    Canal(Cell),
    /// It leads the water on from the first village to the second.
    Onward(Cell, Cell),
    /// It is on the way to this village alone.
    Way(Cell),
}

/// What the closest par network does at a hinted cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// It forks there.
    Fork,
    /// It passes through.
    Dig,
    /// It does without the cell, which is dug.
    Fill,
}

/// What a save keeps of a hint. The rest follows from the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pointer(pub Cell, Advice, #[serde(default = "last_stage")] HintStage);

const fn last_stage() -> HintStage {
    HintStage::Reveal
}

impl Pointer {
    /// The hint for `dug` at this stage, if it is still about this cell.
    pub fn at(self, board: &Board, dug: Cells) -> Option<Hint> {
        let Pointer(cell, advice, stage) = self;
        let is_same = |hint: &Hint| {
            hint.cell == cell && (hint.advice == Advice::Fill) == (advice == Advice::Fill)
        };
        let hint = Hint::new(board, dug).filter(is_same)?;
        Some(Hint { stage, ..hint })
    }
}

impl Hint {
    /// The first stage of a hint. There is none at par.
    pub(super) fn new(board: &Board, dug: Cells) -> Option<Hint> {
        let land = board.land();
        let par = cheapest(land, dug)?;
        let own = dug | cheapest(&with_free(land, dug), par)?;
        let (cell, finding) = match (own - par).is_empty() {
            true => on_course(land, dug, par),
            false => spare(land, dug, own, par).or_else(|| costly(land, dug, own, par)),
        }?;
        let advice = match cell {
            _ if dug.contains(cell) => Advice::Fill,
            _ if land.forks(par).contains(cell) => Advice::Fork,
            _ => Advice::Dig,
        };
        Some(Hint {
            stage: HintStage::Nudge,
            finding,
            cell,
            advice,
        })
    }

    pub(super) fn pointer(&self) -> Pointer {
        Pointer(self.cell, self.advice, self.stage)
    }

    /// The cells to mark at this stage.
    pub fn cells(&self) -> Vec<Cell> {
        match (&self.finding, self.stage) {
            (Finding::Spare { trench, .. }, HintStage::Reveal)
            | (Finding::Costly { trench, .. }, HintStage::Narrow) => trench.clone(),
            (Finding::Spare { near, .. }, _) => vec![*near],
            (_, HintStage::Reveal) => vec![self.cell],
            (Finding::Costly { villages, .. } | Finding::OnCourse { villages, .. }, _) => {
                villages.clone()
            }
        }
    }
}

/// Of the cheapest networks, one with the fewest drops outside `liked`.
fn cheapest(land: &Land, liked: Cells) -> Option<Cells> {
    /// More than all the drops on a board, so that liking only breaks ties.
    const DROP: u32 = 256;
    let weight = |cell| land.cost(Cells::only(cell)) * (DROP + u32::from(!liked.contains(cell)));
    Solver::weighted(land, weight).network(land.well.first()?)
}

/// The land on which `dug` carries water for nothing.
fn with_free(land: &Land, dug: Cells) -> Land {
    Land {
        canals: land.canals | dug,
        ground: land.ground - dug,
        rock: land.rock - dug,
        ..*land
    }
}

/// The cheapest cells of `par` to add to `dug`, so that `villages` have water.
fn part_of(land: &Land, par: Cells, dug: Cells, villages: Cells) -> Option<Cells> {
    let part = Land {
        villages,
        canals: land.canals | (land.villages - villages),
        ground: land.ground & par,
        rock: land.rock & par,
        ..*land
    };
    cheapest(&with_free(&part, dug), par)
}

/// The villages that `network` leaves dry when no water passes through `gone`.
fn cut_off(land: &Land, network: Cells, gone: Cells) -> Cells {
    land.villages - land.well.flood((land.free() | network) - gone)
}

fn on_course(land: &Land, dug: Cells, par: Cells) -> Option<(Cell, Finding)> {
    let cell = next_cell(land, par, par - dug, land.wet(dug))?;
    let villages = cut_off(land, par, Cells::only(cell));
    let (free, wet) = (with_free(land, dug), land.wet(dug));
    let alone = |village| free.distance(wet, Cells::only(village));
    let finding = Finding::OnCourse {
        villages: villages.to_vec(),
        apart: villages.iter().filter_map(alone).sum(),
        could: land.cost(part_of(land, par, dug, villages)?),
        role: role(land, par, cell)?,
    };
    Some((cell, finding))
}

fn spare(land: &Land, dug: Cells, own: Cells, par: Cells) -> Option<(Cell, Finding)> {
    let mut spare = Cells::NONE;
    for cell in (dug - par).iter().map(Cells::only) {
        if land.waters_all(own - spare - cell) {
            spare |= cell;
        }
    }
    let trench = spare.groups().max_by_key(|&group| land.cost(group))?;
    let places = land.villages | land.well;
    let mut rings = std::iter::successors(Some(trench), |ring| {
        Some(ring.grown() & Cells::square(land.size))
    });
    let finding = Finding::Spare {
        near: rings.find_map(|ring| (ring & places).first())?,
        trench: trench.to_vec(),
        drops: land.cost(trench),
    };
    Some((trench.first()?, finding))
}

/// The smallest exchange that pays: one branch outside `par`, or two, or else all.
fn costly(land: &Land, dug: Cells, own: Cells, par: Cells) -> Option<(Cell, Finding)> {
    let branches = Vec::from_iter((own - par).groups());
    let pairs = (0..branches.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let pairs = pairs.map(|(a, b)| branches[a] | branches[b]);
    let mut choices = branches.iter().copied().chain(pairs).chain([own - par]);
    choices.find_map(|branch| {
        let (trench, rest) = (branch & dug, own - branch);
        let villages = cut_off(land, own, branch);
        let other = part_of(land, par, rest, villages)?;
        if trench.is_empty() || land.cost(other) >= land.cost(branch) {
            return None;
        }
        let cell = next_cell(land, par, other, land.wet(rest))?;
        let finding = Finding::Costly {
            villages: villages.to_vec(),
            trench: trench.to_vec(),
            drops: land.cost(trench),
            unfinished: land.cost(branch - trench),
            could: land.cost(other),
            role: role(land, rest | other, cell)?,
        };
        Some((cell, finding))
    })
}

/// A fork of `par` among the `missing` cells, or else one of them next to the water.
fn next_cell(land: &Land, par: Cells, missing: Cells, wet: Cells) -> Option<Cell> {
    let fork = (land.forks(par) & missing).first();
    fork.or((missing & wet.grown()).first())
}

fn role(land: &Land, network: Cells, cell: Cell) -> Option<Role> {
    let served = cut_off(land, network, Cells::only(cell));
    let village = served.first()?;
    let is_passed = |place: &Cell| {
        *place != village && cut_off(land, network, Cells::only(*place)).contains(village)
    };
    let passed = |places: Cells| (Cells::only(cell).grown() & places).iter().find(is_passed);
    Some(if land.forks(network).contains(cell) {
        Role::Fork(served.to_vec())
    } else if served.len() > 1 {
        Role::Shared(served.to_vec())
    } else if let Some(from) = passed(land.villages) {
        Role::Onward(from, village)
    } else if passed(land.canals).is_some() {
        Role::Canal(village)
    } else {
        Role::Way(village)
    })
}
