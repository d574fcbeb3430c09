use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::villages::board::Board;
use crate::villages::cells::Cells;
use crate::villages::land::Land;
use crate::villages::solver::Solver;

/// A pointer to one cell, taken from the par network that is closest to the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The cell.
    pub cell: Cell,
    /// What to do there.
    pub advice: Advice,
    /// What that is worth.
    pub saving: Saving,
}

/// What the closest par network does at a hinted cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// It forks there.
    Fork,
    /// It passes through.
    Dig,
    /// It does without the cell, and all of it is dug already.
    Fill,
}

/// What a par network saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saving {
    /// This many drops on the player's network, finished as cheaply as it can be.
    OnOwn(u32),
    /// The player is on course. This many drops on the best network without the hinted cell.
    OnAvoiding(u32),
    /// The player is on course, and a way without the hinted cell is as cheap.
    Equal,
    /// The player is on course, and no network does without the hinted cell.
    Unavoidable,
}

/// The cell to point at: a missing fork, or else the missing cell next to the water, or else a
/// spare one. There is none at par.
pub(super) fn choose(board: &Board, dug: Cells) -> Option<(Cell, Advice)> {
    let land = board.land();
    let target = closest_par_network(board, dug);
    let missing = target - dug;
    let next = missing & land.wet(target & dug).grown();
    let choices = [
        (land.forks(target) & missing, Advice::Fork),
        (next, Advice::Dig),
        (dug - target, Advice::Fill),
    ];
    let mut choices = choices.into_iter();
    choices.find_map(|(cells, advice)| Some((cells.first()?, advice)))
}

/// Of all par networks, one that leaves the fewest drops to dig.
fn closest_par_network(board: &Board, dug: Cells) -> Cells {
    /// More than all the drops on a board, so that closeness only breaks ties.
    const DROP: u32 = 256;
    let land = board.land();
    let weight = |cell| land.cost(Cells::only(cell)) * (DROP + u32::from(!dug.contains(cell)));
    let network = Solver::weighted(land, weight).network(board.setup().well());
    network.expect("a setup's villages can be reached")
}

/// The hint for a cell, with what it saves on the network as it now stands.
pub(super) fn explain(board: &Board, dug: Cells, (cell, advice): (Cell, Advice)) -> Hint {
    let land = board.land();
    let least = |canals, gone| {
        let (ground, rock) = (land.ground - gone, land.rock - gone);
        Solver::new(&Land {
            canals,
            ground,
            rock,
            ..*land
        })
        .least(board.setup().well())
    };
    let finished = land.cost(dug) + least(land.canals | dug, dug).unwrap_or(0);
    let saving = match finished - board.par() {
        0 => match least(land.canals, Cells::only(cell)).map(|drops| drops - board.par()) {
            None => Saving::Unavoidable,
            Some(0) => Saving::Equal,
            Some(drops) => Saving::OnAvoiding(drops),
        },
        drops => Saving::OnOwn(drops),
    };
    Hint {
        cell,
        advice,
        saving,
    }
}
