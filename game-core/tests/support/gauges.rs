//! Gauges boards and cells for tests.

use game_core::Cell;
use game_core::basin::{Grade, Locks};
use game_core::gauges::{Board, Config, Tactic};

/// The board that a grade button gives for `seed`.
pub fn board(grade: Grade, mist: bool, seed: u64) -> Board {
    let config = Config::default().with_grade(grade).with_mist(mist);
    let search = Board::search(config, Locks::default(), seed);
    search.finish().unwrap()
}

/// A board for practising `tactic`.
pub fn practice(tactic: Tactic) -> Board {
    let search = Board::search(Config::practice(tactic), Locks::default(), 1);
    search.finish().unwrap()
}

pub fn cell(name: &str) -> Cell {
    Cell::parse(name).unwrap()
}

pub fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(cell).collect()
}
