//! Counting answers by trial, for boards that reasoning does not finish.

use super::Knowledge;
use crate::gauges::Technique;
use crate::gauges::sites::Sites;
use crate::job::pause;

/// The work after which the check gives up. A trial costs the square of the clues left in it.
const BUDGET: usize = 40_000_000;

/// The work between pauses.
const STRIDE: usize = 100_000;

/// Up to two answers, and whether the search ended before its budget did.
pub async fn answers(start: Knowledge) -> (Vec<Sites>, bool) {
    let (mut found, mut trials, mut work) = (Vec::new(), vec![start], 0);
    while let Some(mut trial) = trials.pop() {
        let before = work;
        work += (trial.bounds.len() + 8).pow(2);
        if work > BUDGET {
            return (found, false);
        } else if work / STRIDE > before / STRIDE {
            pause().await;
        }
        trial.solve(Technique::Nested);
        if trial.is_solved() {
            found.push(trial.springs);
            if found.len() == 2 {
                break;
            }
        } else if let Some(site) = tightest_site(&trial) {
            let mut with_spring = trial.clone();
            with_spring.learn(site, Sites::NONE);
            trial.learn(Sites::NONE, site);
            trials.extend([trial, with_spring]);
        }
    }
    (found, true)
}

/// A cell of the clue that has the fewest to spare, unless a clue is broken.
fn tightest_site(trial: &Knowledge) -> Option<Sites> {
    let short = trial.bounds.iter().filter(|bound| bound.min > 0);
    let tightest = short.filter(|_| !trial.is_broken);
    let tightest = tightest.min_by_key(|bound| bound.len - bound.min)?;
    tightest.open.each().next()
}
