//! The words of Basin's settings panel.

use game_core::Side;
use game_core::basin::{Advice, Axis, Grade};

use super::basin;
use super::common::count;

pub const TITLE: &str = "Board settings";
pub const NEW_BOARD: &str = "New board";
pub const RANDOM: &str = "Random";
pub const REROLL_TERRAIN: &str = "Reroll terrain";
pub const CODE: &str = "Board code";
pub const BAD_SEED: &str = "The terrain seed is a whole number from 0 to 4294967295.";
pub const ALL_LOCKED: &str = "Every setting is locked, so there is nothing to reroll.";

/// What an axis does, where its name does not say.
pub fn meaning(axis: Axis) -> &'static str {
    match axis {
        Axis::Aging => "How far erosion has carved the land",
        Axis::Reach => "Springs lean to the lowland at 0, and to the summit at 10",
        _ => "",
    }
}

pub fn lock(of: Axis) -> String {
    format!("Lock {}", of.name().to_ascii_lowercase())
}

pub fn wall(side: Side) -> &'static str {
    match side {
        Side::North => "North",
        Side::East => "East",
        Side::South => "South",
        Side::West => "West",
    }
}

pub fn not_found(grade: Grade) -> String {
    let grade = basin::grade(Some(grade));
    format!("No {grade} board was found within these locks. Unlock a setting and try again.")
}

pub fn tight(advice: Advice) -> String {
    let mut remedies = Vec::new();
    if let Some(springs) = advice.max_springs {
        remedies.push(format!("at most {}", count(springs.into(), "spring")));
    }
    if let Some(size) = advice.min_size {
        remedies.push(format!("size {size} or more"));
    }
    if advice.fewer_walls {
        remedies.push("fewer walls".to_owned());
    }
    let remedies = remedies.join(", or ");
    format!(
        "The coast is short for this many springs, so a board may have several answers. Try {remedies}."
    )
}
