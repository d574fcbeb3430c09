use super::Deduction;
use crate::gauges::sites::Sites;
use crate::gauges::{Clue, Effort, Need, Technique};

/// What a clue still says: from `min` to `max` springs lie among `open`.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    pub clue: Clue,
    pub open: Sites,
    /// How many cells are open.
    pub len: u32,
    pub min: u32,
    pub max: u32,
}

impl Bound {
    pub fn new(clue: Clue, catchment: Sites) -> Bound {
        let (min, len) = (clue.asks().into(), catchment.len());
        Bound {
            clue,
            open: catchment,
            len,
            min,
            max: if clue.is_exact() { min } else { len },
        }
    }

    pub fn need(&self) -> Need {
        Need {
            clue: self.clue,
            springs: self.min,
            open: self.len,
        }
    }

    /// Takes decided cells out. Returns whether the clue can still be met.
    fn narrow(&mut self, springs: Sites, decided: Sites) -> bool {
        if self.open.meets(decided) {
            let found = (self.open & springs).len();
            if found > self.max {
                return false;
            }
            self.open = self.open - decided;
            self.len = self.open.len();
            self.min = self.min.saturating_sub(found);
            self.max = self.len.min(self.max - found);
        }
        self.min <= self.len
    }
}

/// What is known of a board part of the way through a solve.
#[derive(Clone, Debug)]
pub struct Knowledge {
    /// The cells that may or may not hold a spring.
    pub open: Sites,
    /// The cells known to hold one.
    pub springs: Sites,
    /// The clues that still say something. The total must be among them at the start.
    pub bounds: Vec<Bound>,
    /// Whether some clue can no longer be met.
    pub is_broken: bool,
}

impl Knowledge {
    /// Nothing but that only `open` can hold springs.
    pub fn new(open: Sites, bounds: Vec<Bound>) -> Knowledge {
        let reach: Sites = bounds.iter().map(|bound| bound.open).collect();
        let mut knowledge = Knowledge {
            open,
            springs: Sites::NONE,
            bounds,
            is_broken: false,
        };
        knowledge.learn(Sites::NONE, reach - open);
        knowledge
    }

    /// Records that `springs` hold a spring each, and `empty` none.
    pub fn learn(&mut self, springs: Sites, empty: Sites) {
        let decided = springs | empty;
        self.open = self.open - decided;
        self.springs = self.springs | springs;
        self.bounds.retain_mut(|bound| {
            self.is_broken |= !bound.narrow(springs, decided);
            bound.min > 0 || bound.max < bound.len
        });
    }

    /// Whether the known springs meet every clue.
    pub fn is_solved(&self) -> bool {
        !self.is_broken && self.bounds.iter().all(|bound| bound.min == 0)
    }

    /// Whether there is anything left to work out.
    pub fn is_unfinished(&self) -> bool {
        !self.is_broken && !self.is_solved()
    }

    /// Takes a step of the lowest technique that works, up to `ceiling`.
    pub fn advance(&mut self, ceiling: Technique) -> Option<Deduction> {
        if !self.is_unfinished() {
            return None;
        }
        let mut allowed = Technique::ALL.into_iter().filter(|&t| t <= ceiling);
        let deduction = allowed.find_map(|technique| self.deductions(technique, 1).pop())?;
        self.learn(deduction.springs, deduction.empty);
        Some(deduction)
    }

    /// Advances for as long as the techniques up to `ceiling` allow.
    pub fn solve(&mut self, ceiling: Technique) -> Effort {
        let mut effort = Effort::default();
        while let Some(deduction) = self.advance(ceiling) {
            effort.add(deduction.reason.technique());
        }
        effort
    }

    /// The bounds without any gold that other gold implies, by lying within it.
    pub fn essential_bounds(&self) -> Vec<Bound> {
        let is_implied = |index: usize, gold: &Bound| {
            self.bounds.iter().enumerate().any(|(other_index, other)| {
                !other.clue.is_exact()
                    && other.open.is_within(gold.open)
                    && (other.len < gold.len || other_index < index)
            })
        };
        let numbered = self.bounds.iter().enumerate();
        let kept = numbered.filter(|&(i, bound)| bound.clue.is_exact() || !is_implied(i, bound));
        kept.map(|(_, bound)| *bound).collect()
    }
}
