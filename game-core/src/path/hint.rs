use super::{Board, Refusal, VILLAGE};
use crate::Cell;

/// How many cells a new hint reveals, not counting the well.
const REVEALED: usize = 3;

/// How to get onto a cheapest route, and how it goes on.
///
/// A strict run cannot back up. There a hint shows the cheapest way on from the end of the path
/// while that fits the budget, and otherwise has the whole path removed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How many cells to take off the end of the path first.
    pub back_up: usize,
    /// The cell to go on from, or `None` to begin with the well.
    pub from: Option<Cell>,
    /// The cells to lay next, in order. There is at least one.
    pub next: Vec<Cell>,
}

/// A hint that has not been taken yet.
pub(super) struct Offer {
    pub hint: Hint,
    /// The route that it reveals, from the well.
    pub advice: Vec<Cell>,
    /// Whether it says something that has not been paid for.
    pub is_new: bool,
}

impl Hint {
    /// The way from `path` to `advice`, unless `path` has followed all of it.
    pub(super) fn between(path: &[Cell], advice: &[Cell], strict: bool) -> Option<Hint> {
        let shared = path.iter().zip(advice).take_while(|(a, b)| a == b).count();
        let must_reset = strict && shared < path.len();
        let kept = if must_reset { 0 } else { shared };
        (shared < advice.len()).then(|| Hint {
            back_up: path.len() - kept,
            from: path[..kept].last().copied(),
            next: advice[kept..].to_vec(),
        })
    }
}

/// The start of a route, from the well, that goes a little beyond the sound part of `path`.
///
/// That is `given`, the last advice, for as long as it has something left to say and no cheaper
/// route is open.
pub(super) fn advise(
    board: &Board,
    path: &[Cell],
    given: &[Cell],
    strict: bool,
) -> Result<Vec<Cell>, Refusal> {
    let best = board.best();
    for kept in (0..=path.len()).rev() {
        let mut route = path[..kept].to_vec();
        let Some(way) = board.land.way_on(&route) else {
            continue;
        };
        route.extend(way);
        let saves_a_reset = strict && kept == path.len();
        let allowed = if saves_a_reset { board.budget() } else { best };
        if board.water_used(&route) > allowed {
            continue;
        }
        if path[..kept].last() == Some(&VILLAGE) {
            break;
        }
        let is_as_cheap =
            |way: Vec<Cell>| board.water_used(&[given, &way].concat()) <= board.water_used(&route);
        if given.starts_with(&path[..kept])
            && !path.starts_with(given)
            && board.land.way_on(given).is_some_and(is_as_cheap)
        {
            return Ok(given.to_vec());
        }
        route.truncate(kept.max(1) + REVEALED);
        return Ok(route);
    }
    Err(Refusal::NoHintNeeded)
}
