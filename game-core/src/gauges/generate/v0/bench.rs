//! Solving one layout again and again with different gauges added, and judging the result.

use crate::Cell;
use crate::basin::Grade;
use crate::gauges::grade::{advanced_steps, ceiling};
use crate::gauges::sites::Sites;
use crate::gauges::solve::{Bound, Knowledge, eager_can_win, finishes_within};
use crate::gauges::{Clue, Effort, Layout, Technique};

pub struct Bench<'a> {
    layout: &'a Layout,
    grade: Grade,
    /// The layout's own clues.
    start: Knowledge,
    /// The same, less dry land and the gold that only repeats other gold. It solves faster.
    lean: Knowledge,
    /// The land that has neither spring nor gauge.
    free: Vec<Cell>,
}

impl Bench<'_> {
    /// The [score](Bench::score) of gauges that need no more changing.
    pub const WORTHY: i32 = i32::MAX;

    pub fn new(layout: &Layout, grade: Grade) -> Bench<'_> {
        let start = layout.setup().start();
        let mut lean = start.clone();
        let dry = start.bounds.iter().filter(|bound| bound.max == 0);
        lean.learn(Sites::NONE, dry.map(|bound| bound.open).collect());
        lean.bounds = lean.essential_bounds();
        let is_free = |cell: &Cell| {
            layout.terrain.is_land(*cell)
                && !layout.gauges.contains(cell)
                && !layout.catchments.site(*cell).meets(layout.springs)
        };
        Bench {
            free: Cell::all(layout.terrain.size()).filter(is_free).collect(),
            layout,
            grade,
            start,
            lean,
        }
    }

    /// The cells on which a gauge would count some of `open`.
    pub fn seeing(&self, open: Sites) -> impl Iterator<Item = Cell> {
        let sees = move |&cell: &Cell| self.layout.catchments.above(cell).meets(open);
        self.free.iter().copied().filter(sees)
    }

    /// How far the techniques of the grade get with `gauges`.
    pub fn solve(&self, gauges: &[Cell]) -> (Knowledge, Effort) {
        let mut knowledge = self.with(gauges, &self.lean);
        let effort = knowledge.solve(ceiling(self.grade));
        (knowledge, effort)
    }

    /// Noughts clutter a map most, and then inland gauges.
    pub fn tidiness(&self, gauge: Cell) -> (bool, bool) {
        let reading = self.layout.gauge(gauge).reading;
        (reading > 0, self.layout.terrain.is_shore(gauge))
    }

    /// The worth of adding `gauge`: steps that the grade asks for, a high reading, cells decided.
    pub fn merit(&self, gauge: Cell, known: &Knowledge, effort: Effort) -> i32 {
        let reading = self.layout.gauge(gauge).reading.min(2);
        let open = if known.is_solved() {
            0
        } else {
            known.open.len()
        };
        20 * self.depth(effort) + [0, 12, 18][usize::from(reading)] - open as i32
    }

    /// How near `gauges`, which solve the board, come to being worthy of the grade.
    pub async fn score(&self, gauges: &[Cell]) -> i32 {
        let Some(too_few) = advanced_steps(self.grade).checked_sub(1) else {
            return Bench::WORTHY;
        };
        let (effort, start) = (self.solve(gauges).1, self.with(gauges, &self.start));
        let resists = !eager_can_win(&start, self.layout.springs).await;
        if resists && effort.grade() == Some(self.grade) && !finishes_within(&start, too_few).await
        {
            return Bench::WORTHY;
        }
        self.depth(effort) + 2 * i32::from(resists)
    }

    /// Counts the advanced steps, up to two more than the grade needs, and the hardest technique.
    fn depth(&self, effort: Effort) -> i32 {
        let steps = effort.advanced().min(advanced_steps(self.grade) + 2);
        steps as i32 + 3 * effort.steps(Technique::OverlapAndCount).min(1) as i32
    }

    fn with(&self, gauges: &[Cell], base: &Knowledge) -> Knowledge {
        let Layout { catchments, .. } = self.layout;
        let bound =
            |&cell| Bound::new(Clue::Gauge(self.layout.gauge(cell)), catchments.above(cell));
        let bounds = gauges.iter().map(bound).chain(base.bounds.iter().copied());
        Knowledge::new(base.open - catchments.sites(gauges), bounds.collect())
    }
}
