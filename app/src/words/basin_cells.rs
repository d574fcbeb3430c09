//! The pieces of a Basin cell's name.

use game_core::Side;

use super::common;

pub const SEA: &str = "sea";
pub const OCEAN: &str = "ocean";
pub const WALL: &str = "mountain wall";
pub const SHORE: &str = "shore";
pub const GOLD: &str = "gold shore";
pub const WET: &str = "wet";
pub const PREVIEWED: &str = "wet in preview";
pub const WRONGLY_WET: &str = "wrongly wet";
pub const RULED_OUT: &str = "ruled out";
pub const MAYBE: &str = "maybe";
pub const HINTED: &str = "hint";
pub const ANSWER: &str = "answer";
pub const HIGHER: &str = "higher";
pub const LOWER: &str = "lower";
pub const LEVEL: &str = "level";

pub fn height(height: u16) -> String {
    format!("height {height}")
}

pub fn spring(number: u8) -> String {
    format!("spring {number}")
}

/// "drains north east", with no "and", which would be heard a thousand times.
pub fn drains(sides: &mut dyn Iterator<Item = Side>) -> String {
    let mut text = "drains".to_owned();
    for side in sides {
        text.push(' ');
        text += common::side(side);
    }
    text
}
