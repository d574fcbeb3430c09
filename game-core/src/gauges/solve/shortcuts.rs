//! Ways to finish a board with less thought than its grade promises.

use std::collections::BTreeSet;

use super::Knowledge;
use crate::gauges::Technique;
use crate::gauges::sites::Sites;
use crate::job::pause;

/// The most steps of one technique that are followed from one position.
const BRANCHES: usize = 64;

/// The positions that are looked at between pauses.
const STRIDE: usize = 16;

/// Whether the eager player can reach `answer`, with luck in every tie.
///
/// That player keeps placing the spring that helps the most short clues and breaks none.
pub async fn eager_can_win(start: &Knowledge, answer: Sites) -> bool {
    let (mut seen, mut positions) = (BTreeSet::new(), vec![start.clone()]);
    while let Some(position) = positions.pop() {
        if position.springs == answer {
            return true;
        }
        let met = position.bounds.iter().filter(|bound| bound.max == 0);
        let harmless = position.open - met.map(|bound| bound.open).collect();
        let helps = |site: Sites| {
            position
                .bounds
                .iter()
                .filter(|b| b.open.meets(site))
                .count()
        };
        let most = harmless.each().map(helps).max();
        // The answer is unique, so one spring outside it loses.
        for site in (harmless & answer).each() {
            if Some(helps(site)) == most && seen.insert(position.springs | site) {
                let mut next = position.clone();
                next.learn(site, Sites::NONE);
                positions.push(next);
                if seen.len() % STRIDE == 0 {
                    pause().await;
                }
            }
        }
    }
    false
}

/// Whether some choice among the steps of the lowest technique that works finishes the board with
/// no more than `advanced` steps of more than one clue.
pub async fn finishes_within(start: &Knowledge, advanced: u32) -> bool {
    let mut first = start.clone();
    first.solve(Technique::OneClue);
    let (mut seen, mut positions) = (BTreeSet::new(), vec![first]);
    for _ in 0..advanced {
        for position in std::mem::take(&mut positions) {
            if position.is_solved() {
                return true;
            }
            pause().await;
            let mut deductions = position.deductions(Technique::Nested, BRANCHES);
            if deductions.is_empty() {
                deductions = position.deductions(Technique::OverlapAndCount, BRANCHES);
            }
            for deduction in deductions {
                let mut next = position.clone();
                next.learn(deduction.springs, deduction.empty);
                next.solve(Technique::OneClue);
                if seen.insert(next.open) {
                    positions.push(next);
                }
            }
        }
    }
    positions.iter().any(Knowledge::is_solved)
}
