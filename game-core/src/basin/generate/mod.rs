//! From a config to its board.

use super::flow::Flow;
use super::solver::{self, Cover};
use super::terrain::{Spot, Terrain};
use super::{Board, Config};
use crate::job::pause;
use crate::rng::Rng;
use crate::{Cell, Job, Side};

impl Board {
    /// Makes the board that `config` stands for, in a bounded number of steps.
    pub fn generate(config: Config) -> Job<Board> {
        Job::new(board(config))
    }
}

pub(super) async fn board(config: Config) -> Board {
    let terrain = dome(config);
    let flow = Flow::new(&terrain);
    let mut rng = Rng::new(*b"bspr", &[config.seed()]);
    let mut inland: Vec<Spot> = terrain.spots().filter(|&s| terrain.is_inland(s)).collect();
    let count = inland.len().min(config.springs().into());
    for _ in 0..300 {
        rng.shuffle(&mut inland);
        if solver::is_unique(&terrain, &flow, &inland[..count], 100_000) == Ok(true) {
            return Board::new(Some(config), terrain, &inland[..count], true);
        }
        pause().await;
    }
    let mut springs = inland[..count].to_vec();
    let gold = flow.target(&springs);
    inland.retain(|&spot| flow.is_candidate(spot, &gold));
    let mut cover = Cover::new(&flow, inland.into_iter(), u64::MAX);
    while let Ok(Some(fewer)) = cover.find(gold, springs.len() - 1) {
        springs = fewer;
    }
    let unique = solver::is_unique(&terrain, &flow, &springs, u64::MAX) == Ok(true);
    Board::new(Some(config), terrain, &springs, unique)
}

/// Each ring of cells is higher than the one outside it, so all land drains.
fn dome(config: Config) -> Terrain {
    let mut rng = Rng::new(*b"blnd", &[config.seed()]);
    let last = config.size() - 1;
    let height = |cell: Cell| {
        let gaps = [cell.row, last - cell.col, last - cell.row, cell.col];
        let oceans = Side::ALL.into_iter().filter(|&s| !config.walls().has(s));
        let gap = oceans.map(|side| gaps[side as usize]).min().unwrap_or(0);
        i32::from(gap) * 3 + rng.between(1, 3)
    };
    let heights = Cell::all(config.size()).map(height).collect();
    Terrain::new(config.size(), config.walls(), heights)
}
