//! What a board becomes when no attempt was unique.

use crate::basin::solver::{self, Cover};
use crate::basin::{Board, Config};
use crate::job::pause;
use crate::terrain::flow::Flow;
use crate::terrain::land::{Land, Spot};

/// The limit of each exact search. A board that exceeds it would also be slow to play.
const STEPS: u64 = 200_000;

/// A board with as many of `springs` as its target needs, which says whether it is unique.
pub async fn honest_board(config: Config, land: Land, mut springs: Vec<Spot>) -> Board {
    let flow = Flow::new(&land);
    loop {
        pause().await;
        let gold = flow.target(&springs);
        let candidates = || land.spots().filter(|&s| flow.is_candidate(s, &gold));
        let inland = candidates().filter(|&spot| land.is_inland(spot));
        let fewer = springs.len() - 1;
        if let Ok(Some(enough)) = Cover::new(&flow, inland, STEPS).find(gold, fewer) {
            springs = enough;
            continue;
        }
        let is_minimal = Cover::new(&flow, candidates(), STEPS).find(gold, fewer) == Ok(None);
        match solver::is_unique(&land, &flow, &springs, STEPS) {
            Ok(unique) if is_minimal => return Board::generated(config, land, &springs, unique),
            // Fewer would do with the help of shore cells, or the solver cannot tell. Neither
            // happens to a single spring, so the loop ends.
            _ => springs.truncate(fewer),
        }
    }
}
