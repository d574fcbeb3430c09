//! The panel's words for typed values.

use game_core::Side;
use game_core::basin::{Advice, Axis, Grade};

use crate::i18n::{format, t};

pub fn grade(grade: Grade) -> String {
    match grade {
        Grade::Easy => t!(panel_easy),
        Grade::Medium => t!(panel_medium),
        Grade::Hard => t!(panel_hard),
    }
}

pub fn not_found(wanted: Grade) -> String {
    t!(panel_not_found, grade = grade(wanted))
}

/// A warning that the coast is short, with what would mend it.
pub fn tight(advice: Advice) -> String {
    let remedies = [
        advice
            .max_springs
            .map(|springs| t!(panel_fewer_springs, springs)),
        advice.min_size.map(|size| t!(panel_larger, size)),
        advice.fewer_walls.then(|| t!(panel_fewer_walls)),
    ];
    t!(
        panel_tight,
        remedies = format::alternatives(remedies.into_iter().flatten())
    )
}

/// What an axis does, where its name does not say.
pub(super) fn meaning(axis: Axis) -> Option<String> {
    match axis {
        Axis::Aging => Some(t!(panel_aging_meaning)),
        Axis::Reach => Some(t!(panel_reach_meaning)),
        Axis::Size | Axis::Springs | Axis::Walls | Axis::Seed => None,
    }
}

pub(super) fn lock(axis: Axis) -> String {
    match axis {
        Axis::Size => t!(panel_lock_size),
        Axis::Springs => t!(panel_lock_springs),
        Axis::Walls => t!(panel_lock_walls),
        Axis::Aging => t!(panel_lock_aging),
        Axis::Reach => t!(panel_lock_reach),
        Axis::Seed => t!(panel_lock_seed),
    }
}

pub fn wall(side: Side) -> String {
    match side {
        Side::North => t!(panel_north),
        Side::East => t!(panel_east),
        Side::South => t!(panel_south),
        Side::West => t!(panel_west),
    }
}
