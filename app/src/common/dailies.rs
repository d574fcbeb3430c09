//! The puzzles that have a board each day.

use game_core::Date;
use game_core::link::Link;

use crate::i18n::t;
use game_core::puzzle::Kind;
use game_core::source::Source;

#[derive(Clone, Copy)]
pub struct Daily {
    /// The puzzle's kind, as the store knows it.
    pub kind: &'static str,
    /// The puzzle's name, such as "Basin".
    pub puzzle: fn() -> String,
    /// The name of its daily, such as "Daily Basin".
    pub name: fn() -> String,
    /// The board of a date, or of today.
    pub link: fn(Option<Date>) -> Link,
}

/// In the order in which they are offered, gentlest first.
pub const DAILIES: &[Daily] = &[
    Daily {
        kind: "path",
        puzzle: || t!(path_name),
        name: || t!(common_daily_path),
        link: |date| link(Kind::Path, date),
    },
    Daily {
        kind: "villages",
        puzzle: || t!(common_villages),
        name: || t!(common_daily_villages),
        link: |date| link(Kind::Villages, date),
    },
    Daily {
        kind: "basin",
        puzzle: || t!(basin_title),
        name: || t!(common_daily_basin),
        link: |date| link(Kind::Basin, date),
    },
    Daily {
        kind: "gauges",
        puzzle: || t!(gauges_title),
        name: || t!(gauges_daily),
        link: |date| link(Kind::Gauges, date),
    },
];

fn link(kind: Kind, date: Option<Date>) -> Link {
    date.map_or(Link::Today(kind), |date| Source::Daily(kind, date).into())
}
