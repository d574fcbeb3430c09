//! The exact solver: which sets of cells produce a target is a set cover.

use crate::job::{at_once, pause};
use crate::terrain::flow::Flow;
use crate::terrain::land::{Land, Spot};
use crate::terrain::shores::Shores;

/// The limit of each search on a board that anyone may have made: a few milliseconds of work, and a
/// hundred times what play on a generated board has been seen to need.
pub(super) const PATIENCE: u64 = 2_000_000;

/// The steps between pauses.
const STRIDE: u64 = 100_000;

/// The search ran out of steps, so nothing is known.
#[derive(Debug, PartialEq)]
pub(super) struct GaveUp;

/// A search for cells whose signatures cover some gold.
pub(super) struct Cover<'a> {
    flow: &'a Flow,
    /// The cells that may be chosen.
    options: Vec<Spot>,
    /// One step is one look at an option.
    steps_left: u64,
}

/// A choice among the options that wet one gold cell.
struct Branch {
    /// Those not yet tried, here or further up.
    options: Vec<Spot>,
    dry: Shores,
    scarcest: usize,
    chosen: Spot,
}

impl<'a> Cover<'a> {
    /// A search among `cells`, which gives up after `steps`.
    pub fn new(flow: &'a Flow, cells: impl Iterator<Item = Spot>, steps: u64) -> Cover<'a> {
        Cover {
            flow,
            options: widest(flow, cells.collect()),
            steps_left: steps,
        }
    }

    /// At most `count` cells that wet all of `gold`.
    pub fn find(&mut self, gold: Shores, count: usize) -> Result<Option<Vec<Spot>>, GaveUp> {
        at_once(self.search(gold, count))
    }

    /// [`Cover::find`], with pauses.
    pub async fn search(
        &mut self,
        gold: Shores,
        count: usize,
    ) -> Result<Option<Vec<Spot>>, GaveUp> {
        let signatures = &*self.flow.signatures;
        let (mut path, mut dry) = (Vec::<Branch>::new(), gold);
        while !dry.is_empty() {
            if path.len() < count {
                let options = path
                    .last()
                    .map_or(&self.options, |last| &last.options)
                    .clone();
                let (steps, before) =
                    (u64::from(dry.len()) * options.len() as u64, self.steps_left);
                self.steps_left = before.checked_sub(steps).ok_or(GaveUp)?;
                if self.steps_left / STRIDE < before / STRIDE {
                    pause().await;
                }
                let wetters = |gold| options.iter().filter(|&&o| signatures[o].has(gold)).count();
                let scarcest = dry.numbers().min_by_key(|&gold| wetters(gold)).unwrap_or(0);
                path.push(Branch {
                    options,
                    dry,
                    scarcest,
                    chosen: 0,
                });
            }
            dry = loop {
                let Some(branch) = path.last_mut() else {
                    return Ok(None);
                };
                let wets = |&option: &Spot| signatures[option].has(branch.scarcest);
                if let Some(place) = branch.options.iter().position(wets) {
                    // Later branches do without this option, so no set is tried twice.
                    branch.chosen = branch.options.remove(place);
                    break branch.dry - signatures[branch.chosen];
                }
                path.pop();
            };
        }
        Ok(Some(
            path.iter().rev().map(|branch| branch.chosen).collect(),
        ))
    }
}

/// Drops each cell whose signature another one holds, since that one serves as well in any cover.
fn widest(flow: &Flow, cells: Vec<Spot>) -> Vec<Spot> {
    let signatures = &*flow.signatures;
    let mut widest: Vec<Spot> = Vec::new();
    for cell in cells {
        let signature = &signatures[cell];
        if !widest
            .iter()
            .any(|&kept| signature.is_within(&signatures[kept]))
        {
            widest.retain(|&kept| !signatures[kept].is_within(signature));
            widest.push(cell);
        }
    }
    widest
}

/// Whether `springs` is the only set of at most that many land cells that produces its target.
pub(super) fn is_unique(
    land: &Land,
    flow: &Flow,
    springs: &[Spot],
    steps: u64,
) -> Result<bool, GaveUp> {
    at_once(other_answer(land, flow, springs, steps)).map(|other| other.is_none())
}

/// Another set of at most as many land cells that produces the target of `springs`.
pub(super) async fn other_answer(
    land: &Land,
    flow: &Flow,
    springs: &[Spot],
    steps: u64,
) -> Result<Option<Vec<Spot>>, GaveUp> {
    let gold = flow.target(springs);
    // Any other answer leaves out some spring.
    for &spring in springs {
        let others = land
            .spots()
            .filter(|&spot| spot != spring && flow.is_candidate(spot, &gold));
        let mut cover = Cover::new(flow, others, steps);
        let answer = cover.search(gold, springs.len()).await?;
        if answer.is_some() {
            return Ok(answer);
        }
        pause().await;
    }
    Ok(None)
}
