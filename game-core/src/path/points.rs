use std::ops::RangeInclusive;

use super::Board;

const BASE: u64 = 100;
const PER_SPARE_DROP: u64 = 10;
const PER_LEVEL: u64 = 50;
const PER_OBSTACLE: u64 = 5;

/// What a win is worth, term by term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    /// 100 for any win.
    pub base: u64,
    /// 10 for each drop left.
    pub water_bonus: u64,
    /// 50 times the level number.
    pub level_bonus: u64,
    /// 5 for each obstacle on the board. It is subtracted.
    pub obstacle_penalty: u64,
    /// The drops that the path used.
    pub used: u32,
    /// The drops that the board allowed.
    pub budget: u32,
}

impl Points {
    /// The points for winning `board` with `used` drops, unless that is over its budget.
    pub(crate) fn new(board: &Board, used: u32) -> Option<Points> {
        let budget = board.budget();
        Some(Points {
            base: BASE,
            water_bonus: PER_SPARE_DROP * u64::from(budget.checked_sub(used)?),
            level_bonus: PER_LEVEL * u64::from(board.level().number()),
            obstacle_penalty: PER_OBSTACLE * u64::from(board.obstacles()),
            used,
            budget,
        })
    }

    /// The base and both bonuses, less the penalty.
    pub fn total(&self) -> u64 {
        self.base
            .saturating_add(self.water_bonus)
            .saturating_add(self.level_bonus)
            .saturating_sub(self.obstacle_penalty)
    }
}

/// Bounds on the score for winning the first `levels` levels, found without making their boards.
pub(super) fn score_bounds(levels: u32) -> RangeInclusive<u64> {
    let levels = u64::from(levels);
    // At worst 20 obstacles cancel the base; at best all of the 15 drops of level 1 are left.
    let least = (levels * (levels + 1) / 2).saturating_mul(PER_LEVEL);
    least..=least.saturating_add(levels * (BASE + 15 * PER_SPARE_DROP))
}

/// Whether `score` could be a sum of points, all of whose terms are multiples of the smallest.
pub(super) fn is_round(score: u64) -> bool {
    score.is_multiple_of(PER_OBSTACLE)
}
