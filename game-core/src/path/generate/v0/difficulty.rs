//! What a generated level must be like, and how that is measured.

use crate::path::Level;
use crate::path::land::{Cells, GOAL, Land, START, ahead, around, behind, flood};

/// The budget of every generated level.
const BUDGET: usize = 6;
/// The most drops that a losing route can use and still look as if it might win.
const NEAR_MISS: usize = BUDGET + 2;

/// The demands on a generated level.
pub(super) struct Difficulty {
    /// The drops that a cheapest route uses.
    pub best: usize,
    /// The steps left or up that every winning route needs.
    pub away: usize,
    /// The waterways that lie on a near miss, and on no winning route.
    pub decoys: u32,
    pub obstacles: u32,
}

impl Difficulty {
    pub fn of(level: Level) -> Difficulty {
        let number = level.number();
        let spare = match number {
            ..=15 => 2,
            16..=29 => 1,
            _ => usize::from(number.is_multiple_of(3)),
        };
        Difficulty {
            best: BUDGET - spare,
            away: match number {
                ..=19 => 1,
                20..=49 => 2,
                _ => 3,
            },
            decoys: match number {
                ..=24 => 1,
                25..=79 => 2,
                _ => 3,
            },
            obstacles: (14 + number.saturating_sub(11) / 4).min(20),
        }
    }

    /// Whether `land` has no route that is too cheap, and no winning one that is too direct.
    pub fn holds(&self, land: Land) -> bool {
        let too_cheap = reach(land, START)
            .take(self.best)
            .any(|cells| cells & GOAL != 0);
        !too_cheap && !wins_within(land, self.away - 1)
    }
}

/// The cells reached from `source` with no drop, with one, with two, and so on.
fn reach(land: Land, source: Cells) -> impl Iterator<Item = Cells> {
    let mut entered = source;
    std::iter::repeat_with(move || {
        let reached = flood(entered, land.free(), around);
        entered = reached | (around(reached) & land.ground());
        reached
    })
}

/// Whether a route with at most `away` steps left or up fits the budget.
fn wins_within(land: Land, away: usize) -> bool {
    // For each number of drops, the cells reached with one step away fewer than in this round.
    let mut earlier = [0; BUDGET + 1];
    for _ in 0..=away {
        let mut entered = START;
        for slot in &mut earlier {
            let turned = behind(*slot);
            *slot = flood(entered | (turned & land.free()), land.free(), ahead);
            entered = *slot | ((ahead(*slot) | turned) & land.ground());
        }
    }
    earlier[BUDGET] & GOAL != 0
}

/// Whether a route that goes only right and down is a near miss at worst.
pub(super) fn has_lure(land: Land) -> bool {
    let mut entered = START;
    (0..=NEAR_MISS).any(|_| {
        let reached = flood(entered, land.free(), ahead);
        entered = reached | (ahead(reached) & land.ground());
        reached & GOAL != 0
    })
}

/// The number of waterways that lie on a near miss, and on no winning route.
pub(super) fn decoys(land: Land) -> u32 {
    let [from_well, from_village]: [Vec<Cells>; 2] =
        [START, GOAL].map(|source| reach(land, source).take(NEAR_MISS + 1).collect());
    let on_the_way = |total: usize| {
        (0..=total).fold(0, |cells, drops| {
            cells | (from_well[drops] & from_village[total - drops])
        })
    };
    waterways(land.canals & on_the_way(NEAR_MISS) & !on_the_way(BUDGET)).count() as u32
}

/// Whether a player can win who always heads for a nearest new waterway, or for the village once
/// that is as near.
pub(super) fn nearest_canal_wins(land: Land) -> bool {
    wins_by_nearest(land, START, 0, BUDGET)
}

fn wins_by_nearest(land: Land, at: Cells, visited: Cells, drops_left: usize) -> bool {
    let visited = visited | flood(at, land.free(), around);
    for (drops, reached) in (0..=drops_left).zip(reach(land, at)) {
        if reached & GOAL != 0 {
            return true;
        }
        let found = reached & land.canals & !visited;
        if found != 0 {
            return waterways(found)
                .any(|next| wins_by_nearest(land, next, visited, drops_left - drops));
        }
    }
    false
}

/// Splits canal cells into the sets that are joined.
fn waterways(mut canals: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let waterway = flood(canals & canals.wrapping_neg(), canals, around);
        canals ^= waterway;
        (waterway != 0).then_some(waterway)
    })
}
