//! A second opinion that shares no code with the generator or its solver. It reads only heights,
//! walls and clues, follows water for itself, and works on plain sets of cells.

use std::collections::BTreeSet;

use game_core::gauges::{Setup, Tactic};
use game_core::{Cell, Side};

pub type Cells = BTreeSet<Cell>;

/// From `least` to `most` springs lie among `cells`.
#[derive(Clone)]
pub struct Rule {
    pub cells: Cells,
    pub least: usize,
    pub most: usize,
}

pub struct Oracle {
    /// Where a spring may be.
    pub sites: Cells,
    pub rules: Vec<Rule>,
    total: usize,
}

impl Oracle {
    pub fn new(setup: &Setup) -> Oracle {
        let (size, walls) = (setup.terrain().size(), setup.terrain().walls());
        let height = |cell| setup.terrain().height(cell);
        let is_wet_side = |cell: Cell, side| match cell.step(side, size) {
            Some(next) => height(next) == 0,
            None => !walls.has(side),
        };
        let land = Cell::all(size).filter(|&cell| height(cell) > 0);
        let (shore, mut sites): (Cells, Cells) =
            land.partition(|&cell| Side::ALL.iter().any(|&side| is_wet_side(cell, side)));
        sites.retain(|&cell| setup.gauges().all(|gauge| gauge.cell != cell));

        let river = |source| {
            let (mut wet, mut front) = (Cells::new(), vec![source]);
            while let Some(cell) = front.pop() {
                if wet.insert(cell) {
                    let around = Side::ALL.iter().filter_map(|&side| cell.step(side, size));
                    front.extend(around.filter(|&next| height(next) < height(cell)));
                }
            }
            (source, wet)
        };
        let rivers = Vec::from_iter(sites.iter().copied().map(river));
        let rule = |cell, least, most| {
            let feeding = rivers.iter().filter(|(_, wet)| wet.contains(&cell));
            let cells = feeding.map(|&(source, _)| source).collect();
            Rule { cells, least, most }
        };

        let total = setup.total().into();
        let gauges = setup.gauges();
        let mut rules =
            Vec::from_iter(gauges.map(|g| rule(g.cell, g.reading.into(), g.reading.into())));
        if let Some(gold) = setup.gold() {
            rules.extend(shore.into_iter().map(|cell| match gold.contains(&cell) {
                true => rule(cell, 1, sites.len()),
                false => rule(cell, 0, 0),
            }));
        }
        rules.push(Rule {
            cells: sites.clone(),
            least: total,
            most: total,
        });
        Oracle {
            sites,
            rules,
            total,
        }
    }

    /// Up to two placings that fit, by trying everything that is not plainly hopeless.
    pub fn answers(&self) -> Vec<Cells> {
        let mut found = Vec::new();
        self.search(&Cells::new(), self.sites.clone(), &mut found);
        found
    }

    fn search(&self, placed: &Cells, open: Cells, found: &mut Vec<Cells>) {
        let mut open = &open & &self.harmless(placed);
        let short = self.rules.iter().filter(|rule| rule.lack(placed) > 0);
        let choices = short.map(|rule| (&rule.cells & &open, rule.lack(placed)));
        let Some((cells, lack)) =
            choices.min_by_key(|(cells, lack)| cells.len() as isize - *lack as isize)
        else {
            return found.push(placed.clone());
        };
        if cells.len() < lack || placed.len() == self.total {
            return;
        }
        for cell in cells {
            open.remove(&cell);
            if found.len() < 2 {
                self.search(&(placed | &Cells::from([cell])), open.clone(), found);
            }
        }
    }

    /// The free sites on which one more spring would break no rule.
    fn harmless(&self, placed: &Cells) -> Cells {
        let full = |rule: &&Rule| rule.cells.intersection(placed).count() >= rule.most;
        let full = Vec::from_iter(self.rules.iter().filter(full));
        let free = self.sites.difference(placed).copied();
        free.filter(|cell| full.iter().all(|rule| !rule.cells.contains(cell)))
            .collect()
    }

    /// Whether the eager player wins, when `pick` chooses a number below the size of each tie.
    pub fn eager_wins(&self, mut pick: impl FnMut(usize) -> usize) -> bool {
        let mut placed = Cells::new();
        loop {
            let short = Vec::from_iter(self.rules.iter().filter(|rule| rule.lack(&placed) > 0));
            let helps = |cell: &Cell| short.iter().filter(|r| r.cells.contains(cell)).count();
            let harmless = self.harmless(&placed);
            let Some(most) = harmless.iter().map(helps).max() else {
                return short.is_empty();
            };
            let best = Vec::from_iter(harmless.iter().filter(|cell| helps(cell) == most));
            placed.insert(*best[pick(best.len())]);
        }
    }

    /// Whether single clues finish the board, helped by nested pairs if `with_nesting`.
    pub fn falls_to(&self, with_nesting: bool) -> bool {
        let (mut placed, mut open) = (Cells::new(), self.sites.clone());
        loop {
            let left = Vec::from_iter(self.rules.iter().map(|rule| rule.left(&placed, &open)));
            let pairs = left.iter().flat_map(|outer| {
                let within = |inner: &&Rule| with_nesting && inner.cells.is_subset(&outer.cells);
                left.iter().filter(within).map(|inner| outer.without(inner))
            });
            let decides = |rule: &Rule| {
                !rule.cells.is_empty() && (rule.most == 0 || rule.least == rule.cells.len())
            };
            let Some(rule) = left.iter().cloned().chain(pairs).find(decides) else {
                return placed.len() == self.total;
            };
            open = &open - &rule.cells;
            if rule.most > 0 {
                placed.extend(rule.cells);
            }
        }
    }

    /// Whether single clues and the `allowed` tactics finish the board. Each round takes every step
    /// that they offer.
    pub fn falls_to_tactics(&self, allowed: impl Fn(Tactic) -> bool) -> bool {
        let (mut placed, mut open) = (Cells::new(), self.sites.clone());
        while placed.len() < self.total {
            let left = Vec::from_iter(self.rules.iter().map(|rule| rule.left(&placed, &open)));
            let mut steps = Vec::from_iter(left.iter().filter_map(Rule::verdict));
            if steps.is_empty() {
                let found = (0..left.len()).flat_map(|outer| tactical_steps(&left, outer));
                steps.extend(found.filter(|step| allowed(step.0)).map(|step| step.1));
            }
            if steps.is_empty() {
                return false;
            }
            for (springs, empty) in steps {
                open = &(&open - &springs) - &empty;
                placed.extend(springs);
            }
        }
        true
    }
}

/// The cells that hold springs, and those that hold none.
type Decided = (Cells, Cells);

/// What follows for the rule `outer` from others, when no rule decides anything alone. The last
/// rule is the total.
fn tactical_steps(rules: &[Rule], outer: usize) -> Vec<(Tactic, Decided)> {
    let (is_total, outer) = (outer + 1 == rules.len(), &rules[outer]);
    let mut steps = Vec::new();
    // What is left of `outer` after taking away each set of rules that share no cell.
    let mut rests = vec![(0, outer.clone())];
    for inner in rules.iter().filter(|rule| rule.least > 0) {
        for at in 0..rests.len() {
            let (parts, rest) = &rests[at];
            if inner.cells.is_subset(&rest.cells) {
                rests.push((parts + 1, rest.without(inner)));
            }
        }
        let (own, others) = (&inner.cells - &outer.cells, &outer.cells - &inner.cells);
        if !own.is_empty() && !others.is_empty() && inner.least == outer.most + own.len() {
            steps.push((Tactic::Overlap, (own, others)));
        }
    }
    for (parts, rest) in rests {
        let tactic = match parts {
            2.. => Tactic::AddingUp,
            _ if is_total => Tactic::Total,
            _ if rest.most == 0 => Tactic::Nested,
            _ => Tactic::Subtracting,
        };
        steps.extend(rest.verdict().map(|decided| (tactic, decided)));
    }
    steps
}

impl Rule {
    /// What it decides alone, if anything.
    fn verdict(&self) -> Option<Decided> {
        match self.cells.len() {
            0 => None,
            _ if self.most == 0 => Some((Cells::new(), self.cells.clone())),
            all => (self.least == all).then(|| (self.cells.clone(), Cells::new())),
        }
    }

    /// What it says of its cells outside `inner`.
    fn without(&self, inner: &Rule) -> Rule {
        Rule {
            cells: &self.cells - &inner.cells,
            least: self.least.saturating_sub(inner.most),
            most: self.most - inner.least,
        }
    }

    fn lack(&self, placed: &Cells) -> usize {
        let count = self.cells.intersection(placed).count();
        self.least.saturating_sub(count)
    }

    /// What the rule says of the `open` cells.
    fn left(&self, placed: &Cells, open: &Cells) -> Rule {
        let cells = &self.cells & open;
        Rule {
            least: self.lack(placed),
            most: (self.most - self.cells.intersection(placed).count()).min(cells.len()),
            cells,
        }
    }
}
