//! The puzzles that have a board each day.

use game_core::Date;
use game_core::link::Link;

use crate::i18n::t;

#[derive(Clone, Copy)]
pub struct Daily {
    /// The puzzle's kind, as the store knows it.
    pub kind: &'static str,
    pub name: fn() -> String,
    /// The board of a date, or of today.
    pub link: fn(Option<Date>) -> Link,
}

/// In the order in which they are offered, gentlest first.
pub const DAILIES: &[Daily] = &[
    Daily {
        kind: "path",
        name: || t!(common_daily_path),
        link: Link::DailyPath,
    },
    Daily {
        kind: "basin",
        name: || t!(common_daily_basin),
        link: Link::DailyBasin,
    },
];
