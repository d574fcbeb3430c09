//! Choosing gauges for given springs: add them until reasoning finishes, take away the spare, and
//! then exchange one at a time until the board is worthy of its grade.

use super::bench::Bench;
use crate::Cell;
use crate::basin::Grade;
use crate::gauges::sites::Sites;
use crate::gauges::solve::Knowledge;
use crate::gauges::{Layout, Setup};
use crate::job::pause;
use crate::order;
use crate::rng::Rng;

/// How many cells are tried for each gauge that is added.
const TRIALS: usize = 4;

/// How often a gauge is given up for others.
const EXCHANGES: u32 = 16;

/// `layout` with enough gauges added, and none to spare, for the techniques of `grade` to finish.
/// The choice leans towards needing them, but does not promise it. Fails if it takes too many.
pub async fn choose(layout: &Layout, grade: Grade, rng: &mut Rng) -> Option<Layout> {
    let bench = Bench::new(layout, grade);
    let room = Setup::MAX_GAUGES - layout.gauges.len();
    let mut best = complete(&bench, Vec::new(), room, rng).await?;
    let mut score = bench.score(&best).await;
    for _ in 0..EXCHANGES {
        if score == Bench::WORTHY || best.is_empty() {
            break;
        }
        pause().await;
        let mut kept = best.clone();
        kept.swap_remove(rng.below(kept.len() as u32) as usize);
        if let Some(other) = complete(&bench, kept, room.min(best.len() + 2), rng).await {
            let other_score = bench.score(&other).await;
            if other_score >= score {
                (best, score) = (other, other_score);
            }
        }
    }
    let mut chosen = layout.clone();
    chosen.gauges.extend(best);
    Some(chosen)
}

/// Adds to `gauges`, up to `room` in all, until the board is solved. Then drops all that it can.
async fn complete(
    bench: &Bench<'_>,
    mut gauges: Vec<Cell>,
    room: usize,
    rng: &mut Rng,
) -> Option<Vec<Cell>> {
    let (mut known, _) = bench.solve(&gauges);
    while !known.is_solved() {
        if gauges.len() == room {
            return None;
        }
        let gauge;
        (gauge, known) = best_gauge(bench, &mut gauges, known.open, rng)?;
        gauges.push(gauge);
        pause().await;
    }
    let mut doomed = gauges.clone();
    order::sort_by_key(&mut doomed, |cell| {
        let (is_wet, is_on_shore) = bench.tidiness(cell);
        2 * u32::from(is_wet) + u32::from(is_on_shore)
    });
    for cell in doomed {
        let others = Vec::from_iter(gauges.iter().copied().filter(|&other| other != cell));
        if bench.solve(&others).0.is_solved() {
            gauges = others;
        }
        pause().await;
    }
    Some(gauges)
}

/// The best of a few random gauges that see some of `open`, and how far reasoning then gets.
fn best_gauge(
    bench: &Bench,
    gauges: &mut Vec<Cell>,
    open: Sites,
    rng: &mut Rng,
) -> Option<(Cell, Knowledge)> {
    let mut useful = Vec::from_iter(bench.seeing(open).filter(|cell| !gauges.contains(cell)));
    let trials = (0..TRIALS.min(useful.len())).map(|_| {
        let cell = useful.swap_remove(rng.below(useful.len() as u32) as usize);
        gauges.push(cell);
        let (known, effort) = bench.solve(gauges);
        gauges.pop();
        (bench.merit(cell, &known, effort), cell, known)
    });
    let (_, cell, known) = trials.max_by_key(|&(merit, ..)| merit)?;
    Some((cell, known))
}
