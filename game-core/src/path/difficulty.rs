//! What a generated level must be like, and how that is measured.

use super::Level;
use super::land::{Cells, GOAL, Land, START, ahead, around, behind, flood};

/// The budget of every generated level.
pub(super) const BUDGET: usize = 6;

/// The demands on a generated level.
pub(super) struct Difficulty {
    /// The drops that a cheapest route uses.
    pub best: usize,
    /// The steps left or up that every winning route needs.
    pub away: usize,
    /// The waterways that no winning route touches.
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
        !wins_within(land, self.away - 1) && reach(land, START)[self.best - 1] & GOAL == 0
    }
}

/// For each number of drops up to the budget, the cells that so many reach from `source`.
fn reach(land: Land, source: Cells) -> [Cells; BUDGET + 1] {
    let mut entered = source;
    std::array::from_fn(|_| {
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

/// The drops of the cheapest route that only goes right and down, if there is one.
pub(super) fn direct_cost(land: Land) -> Option<usize> {
    let mut entered = START;
    (0..14).find(|_| {
        let reached = flood(entered, land.free(), ahead);
        entered = reached | (ahead(reached) & land.ground());
        reached & GOAL != 0
    })
}

/// The number of waterways that no winning route touches.
pub(super) fn decoys(land: Land) -> u32 {
    let (from_well, from_village) = (reach(land, START), reach(land, GOAL));
    let mut left = land.canals;
    for drops in 0..=BUDGET {
        left &= !(from_well[drops] & from_village[BUDGET - drops]);
    }
    let mut count = 0;
    while left != 0 {
        left &= !flood(left & left.wrapping_neg(), left, around);
        count += 1;
    }
    count
}

/// Whether a player wins who always heads for the nearest new waterway, or for the village once
/// that is as near. Of equally near ones, the player takes the one furthest down and right.
pub(super) fn nearest_canal_wins(land: Land) -> bool {
    let mut waterway = flood(START, land.free(), around);
    let (mut visited, mut reached) = (waterway, waterway);
    for _ in 0..BUDGET {
        reached |= around(reached) & land.ground();
        let found = around(reached) & land.free() & !visited;
        if flood(found, land.free(), around) & GOAL != 0 {
            return true;
        }
        if found != 0 {
            waterway = flood(1 << found.ilog2(), land.free(), around);
            visited |= waterway;
            reached = waterway;
        }
    }
    false
}
