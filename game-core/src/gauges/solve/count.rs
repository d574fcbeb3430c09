//! The step in which several clues with no cell in common use up a larger one.

use super::techniques::remainder;
use super::{Bound, Deduction};
use crate::gauges::Reason;
use crate::gauges::sites::Sites;
use crate::order;

/// The most parts that one search tries to add. Only a board crowded with gauges comes near it.
const BUDGET: u32 = 50_000;

/// Adds counting steps to `found` until it holds `limit`.
pub fn extend(found: &mut Vec<Deduction>, bounds: &[Bound], limit: usize) {
    let mut budget = BUDGET;
    for whole in bounds.iter().filter(|bound| bound.min >= 2) {
        let fits = |part: &&Bound| part.len < whole.len && part.open.is_within(whole.open);
        let mut parts = Vec::from_iter(bounds.iter().filter(fits));
        // Large readings first, so that the first step found names few clues.
        order::sort_by_key(&mut parts, |part| whole.max.saturating_sub(part.min));
        let mut packing = Packing {
            whole,
            chosen: Vec::new(),
            found,
            limit,
            budget: &mut budget,
        };
        packing.grow(&parts, Sites::NONE, 0, 0);
    }
}

struct Packing<'a> {
    whole: &'a Bound,
    chosen: Vec<&'a Bound>,
    found: &'a mut Vec<Deduction>,
    limit: usize,
    budget: &'a mut u32,
}

impl<'a> Packing<'a> {
    /// Goes on from chosen parts that cover `taken` and hold `min` to `max` springs.
    fn grow(&mut self, parts: &[&'a Bound], taken: Sites, min: u32, max: u32) {
        if self.chosen.len() >= 2
            && let Some((springs, empty)) = remainder(self.whole, taken, min, max)
        {
            let reason = Reason::Count {
                parts: self.chosen.iter().map(|part| part.need()).collect(),
                whole: self.whole.need(),
            };
            return self.found.push(Deduction {
                reason,
                springs,
                empty,
            });
        }
        for (index, &part) in parts.iter().enumerate() {
            if self.found.len() >= self.limit || *self.budget == 0 {
                return;
            }
            *self.budget -= 1;
            if part.min > 0 && min + part.min <= self.whole.max && !part.open.meets(taken) {
                self.chosen.push(part);
                let later = &parts[index + 1..];
                self.grow(later, taken | part.open, min + part.min, max + part.max);
                self.chosen.pop();
            }
        }
    }
}
