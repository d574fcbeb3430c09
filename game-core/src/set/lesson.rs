//! "Where does water go?", the built-in set. Each of its four steps is a worked example and then a
//! task. Its words name the cells below, so neither can change without the other.

use std::sync::{Arc, LazyLock};

use super::{Item, Parts, Set};
use crate::made::{Board, Made, Title};
use crate::source::Source;
use crate::terrain::Terrain;
use crate::{Cell, basin, gauges, villages};

/// What stands for its code.
pub(super) const NAME: &str = "water";

/// The minutes of the opening, of each step and of the discussion.
pub const MINUTES: [u32; 6] = [4, 6, 7, 8, 8, 7];

/// Rows of heights that slope to a sea in the south, the springs, and the gauges. A map with no
/// gauge is a Basin board. The others are in mist, so that the gauges are the only clues.
#[rustfmt::skip]
const MAPS: [(&str, &str, &str); 6] = [
    // Trace a raindrop.
    ("78978 65767 54856 32434 11111", "C2", ""),
    ("898989 767878 454657 363745 242532 111111", "D3", ""),
    // Shade a catchment. Each of its cells is a spring, so to shade it is to solve the board.
    ("98789 85678 64565 23432 11111", "D1 E1 D2 E2", "D3"),
    ("987989 896765 575454 436343 324232 111111", "A1 A2 B2 A3 B3 A4 C4", "B4"),
    // Find where something entered the river.
    ("98989 86876 64534 32323 11111", "C3", "C4 E3"),
    ("878987 657865 546574 435453 323232 111111", "C3", "B2 B3 D4"),
];

/// Join three villages.
#[rustfmt::skip]
const VILLAGES: [&str; 2] = [
    "#.V.## ...... V...V. .....# ..W..# #...##",
    "..V...# #.....# ......V V..#... ...#... #.W...# ##...##",
];

/// The lesson. Its title and captions are the app's, in the player's language.
pub fn set() -> Set {
    static SET: LazyLock<Set> = LazyLock::new(|| {
        let item = |board: Option<Board>| {
            let (board, title) = (board.expect("a lesson's board is sound"), Title::default());
            let source = Source::Made(Made { board, title }.envelope());
            Item {
                source,
                caption: String::new(),
            }
        };
        let boards = MAPS.into_iter().map(map).chain(VILLAGES.map(landscape));
        Set(Arc::new(Parts {
            code: NAME.to_owned(),
            title: Title::default(),
            author: Title::default(),
            items: boards.map(item).collect(),
        }))
    });
    SET.clone()
}

impl Set {
    /// Whether it is [the lesson](set).
    pub fn is_lesson(&self) -> bool {
        self.code() == NAME
    }
}

fn map((rows, springs, gauges): (&str, &str, &str)) -> Option<Board> {
    let cells = |names: &str| Vec::from_iter(names.split(' ').filter_map(Cell::parse));
    let heights = Vec::from_iter(rows.chars().filter_map(|c| Some(c.to_digit(10)? as u16)));
    let terrain = Terrain::new(heights.len().isqrt() as u8, "NEW".parse().ok()?, &heights).ok()?;
    if gauges.is_empty() {
        let setup = basin::Setup::new(terrain, &cells(springs)).ok()?;
        return Some(Board::Basin(Arc::new(basin::Board::new(setup))));
    }
    let layout = gauges::Layout::new(terrain, &cells(springs), &cells(gauges), true).ok()?;
    Some(Board::Gauges(Arc::new(
        gauges::Board::new(layout.setup()).ok()?,
    )))
}

fn landscape(rows: &str) -> Option<Board> {
    let setup = villages::Setup::from_rows(&Vec::from_iter(rows.split(' '))).ok()?;
    Some(Board::Villages(Arc::new(villages::Board::new(setup))))
}
