//! The steps that take one clue or two.

use super::{Bound, Knowledge, count};
use crate::gauges::catchments::Catchments;
use crate::gauges::sites::Sites;
use crate::gauges::{Reason, Step, Tactic, Technique};

/// A [`Step`] in the solver's terms.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub reason: Reason,
    pub springs: Sites,
    pub empty: Sites,
}

impl Deduction {
    pub fn into_step(self, catchments: &Catchments) -> Step {
        Step {
            reason: self.reason,
            springs: catchments.cells(self.springs),
            empty: catchments.cells(self.empty),
        }
    }
}

impl Knowledge {
    /// Up to `limit` steps of `technique` that hold now. Each decides at least one cell.
    pub fn deductions(&self, technique: Technique, limit: usize) -> Vec<Deduction> {
        match technique {
            Technique::OneClue => match self.dry_land() {
                Some(dry_land) => vec![dry_land],
                None => self.bounds.iter().filter_map(alone).take(limit).collect(),
            },
            Technique::Nested => self.pairs(nested, limit),
            Technique::OverlapAndCount => {
                let mut found = self.pairs(overlap, limit);
                count::extend(&mut found, &self.essential_bounds(), limit);
                found
            }
        }
    }

    /// Advances for as long as single clues and the `allowed` tactics do. One step may turn another
    /// into a different tactic, so each round takes all that there are.
    pub fn solve_by(&mut self, allowed: &dyn Fn(Tactic) -> bool) {
        self.solve(Technique::OneClue);
        while self.is_unfinished() {
            let mut steps = Vec::new();
            if allowed(Tactic::Nested) || allowed(Tactic::Subtracting) || allowed(Tactic::Total) {
                steps = self.pairs(nested, usize::MAX);
            }
            if allowed(Tactic::Overlap) {
                steps.extend(self.pairs(overlap, usize::MAX));
            }
            if allowed(Tactic::AddingUp) {
                count::extend(&mut steps, &self.essential_bounds(), usize::MAX);
            }
            steps.retain(|step| {
                Tactic::of(&step.reason, !step.springs.is_empty()).is_some_and(allowed)
            });
            if steps.is_empty() {
                return;
            }
            for step in steps {
                self.learn(step.springs, step.empty);
            }
            self.solve(Technique::OneClue);
        }
    }

    /// Every dry shore cell and every 0 as one step, as the player's button takes them.
    fn dry_land(&self) -> Option<Deduction> {
        let dry = || self.bounds.iter().filter(|bound| bound.clue.asks() == 0);
        dry().next().map(|_| Deduction {
            reason: Reason::DryLand(dry().map(|bound| bound.clue).collect()),
            springs: Sites::NONE,
            empty: dry().map(|bound| bound.open).collect(),
        })
    }

    /// Tries `rule` on each clue against each exact one. Gold has no upper limit to use up.
    fn pairs(&self, rule: fn(&Bound, &Bound) -> Option<Deduction>, limit: usize) -> Vec<Deduction> {
        let mut found = Vec::new();
        for exact in self.bounds.iter().filter(|bound| bound.clue.is_exact()) {
            for other in &self.bounds {
                if let Some(deduction) = rule(other, exact) {
                    found.push(deduction);
                    if found.len() == limit {
                        return found;
                    }
                }
            }
        }
        found
    }
}

fn alone(bound: &Bound) -> Option<Deduction> {
    let (reason, springs) = match bound {
        Bound { max: 0, .. } => (Reason::Met(bound.need()), Sites::NONE),
        _ if bound.min == bound.len => (Reason::Full(bound.need()), bound.open),
        _ => return None,
    };
    Some(Deduction {
        reason,
        springs,
        empty: bound.open - springs,
    })
}

fn nested(inner: &Bound, outer: &Bound) -> Option<Deduction> {
    if inner.len >= outer.len || !inner.open.is_within(outer.open) {
        return None;
    }
    let (springs, empty) = remainder(outer, inner.open, inner.min, inner.max)?;
    let (inner, outer) = (inner.need(), outer.need());
    Some(Deduction {
        reason: Reason::Nested { inner, outer },
        springs,
        empty,
    })
}

/// The springs and the empty cells in the rest of `whole`, if `min` to `max` springs in `part`
/// leave it no choice.
pub fn remainder(whole: &Bound, part: Sites, min: u32, max: u32) -> Option<(Sites, Sites)> {
    let rest = whole.open - part;
    if rest.is_empty() {
        None
    } else if min == whole.max {
        Some((Sites::NONE, rest))
    } else {
        (max + rest.len() == whole.min).then_some((rest, Sites::NONE))
    }
}

fn overlap(more: &Bound, fewer: &Bound) -> Option<Deduction> {
    if more.min <= fewer.max {
        return None;
    }
    let (springs, empty) = (more.open - fewer.open, fewer.open - more.open);
    (!empty.is_empty() && more.min == fewer.max + springs.len()).then(|| Deduction {
        reason: Reason::Overlap {
            more: more.need(),
            fewer: fewer.need(),
        },
        springs,
        empty,
    })
}
