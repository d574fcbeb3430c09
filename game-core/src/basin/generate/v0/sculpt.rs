//! The search for springs that are the only answer.
//!
//! Each step moves a spring or nudges a height, and is kept unless it adds rivals. A little random
//! slack lets some worse steps through, so that the search does not stick.

use super::clay::Clay;
use super::rivals::{Rival, Rivals};
use super::sites::Sites;
use crate::basin::solver;
use crate::job::pause;
use crate::rng::Rng;
use crate::terrain::land::{Land, Spot};

/// The cost of one rival. Slack and scars are measured against it.
const RIVAL_COST: i32 = 16;

/// One helping of slack.
const SLACK: i32 = 5;

/// The cost of a cell that is off its natural height, besides 1 for each unit that it is off.
const SCAR_COST: i32 = 3;

/// The limit of the exact check, for each spring. Past it the springs count as not unique.
const CHECK_STEPS: u64 = 60_000;

/// Work between pauses. A unit is one look at a signature, a few nanoseconds.
const WORK_PER_STEP: u32 = 150_000;

/// How far one attempt may go.
#[derive(Clone, Copy)]
pub struct Limits {
    /// Rounds of search. After each, one spring's site is relaxed.
    pub rounds: u32,
    pub work_per_round: u32,
    /// How far a cell may end from its natural height.
    pub leeway: i32,
    /// How many cells may differ from their natural height.
    pub scars: usize,
}

/// One attempt at a unique board.
pub struct Sculptor<'a> {
    pub clay: Clay,
    pub springs: Vec<Spot>,
    rivals: Rivals,
    sites: &'a mut Sites,
    rng: &'a mut Rng,
    limits: Limits,
    /// Work is counted, never timed, so that every machine makes the same board.
    work: u32,
    next_pause: u32,
}

impl<'a> Sculptor<'a> {
    pub fn new(land: &Land, sites: &'a mut Sites, rng: &'a mut Rng, limits: Limits) -> Self {
        let mut sculptor = Sculptor {
            clay: Clay::new(land),
            springs: sites.scatter(rng),
            rivals: Rivals::default(),
            sites,
            rng,
            limits,
            work: 0,
            next_pause: WORK_PER_STEP,
        };
        sculptor.recount(usize::MAX);
        sculptor
    }

    /// Searches until the springs are proved to be the only answer, or the limits are reached.
    pub async fn run(&mut self) -> bool {
        for round in 1..=self.limits.rounds {
            while self.work < round * self.limits.work_per_round {
                if self.try_change() && self.is_solved() {
                    self.heal().await;
                    return true;
                }
                self.breathe().await;
            }
            let troubled = self.pick_trouble().spring;
            self.sites.relax(troubled);
        }
        false
    }

    async fn breathe(&mut self) {
        if self.work >= self.next_pause {
            self.next_pause = self.work + WORK_PER_STEP;
            pause().await;
        }
    }

    /// Mostly a rival, but now and then any spring: it may be the one that is in the way.
    fn pick_trouble(&mut self) -> Rival {
        match self.rng.pick(&self.rivals.list) {
            Some(rival) if self.rng.below(4) > 0 => rival,
            _ => {
                let spring = self.rng.below(self.springs.len() as u32) as usize;
                let spot = self.springs[spring];
                Rival { spot, spring }
            }
        }
    }

    /// Returns whether the change was kept.
    fn try_change(&mut self) -> bool {
        self.work += 40;
        let Rival { spot, spring } = self.pick_trouble();
        // Each further helping of slack is half as likely.
        let helpings = self.rng.word().leading_zeros() as i32;
        let slack = helpings * SLACK + self.rng.between(0, SLACK);
        match self.rng.below(10) {
            0..4 => self.move_spring(spring, slack),
            4..7 => self.nudge_downstream(self.springs[spring], slack),
            _ => self.nudge_downstream(spot, slack),
        }
    }

    fn move_spring(&mut self, spring: usize, slack: i32) -> bool {
        let is_promising = |&site: &Spot| self.clay.is_fork(site) && !self.springs.contains(&site);
        let site = (0..10).find_map(|_| self.sites.draw(spring, self.rng).filter(is_promising));
        self.work += 60;
        let Some(site) = site else {
            return false;
        };
        let before = std::mem::replace(&mut self.springs[spring], site);
        let kept = self.is_affordable(slack);
        if !kept {
            self.springs[spring] = before;
        }
        kept
    }

    /// Changes which way water crosses one edge, somewhere along the river of `source`.
    fn nudge_downstream(&mut self, source: Spot, slack: i32) -> bool {
        let (spot, other) = self.pick_edge(source);
        let heights = &self.clay.land.heights;
        let (before, level) = (heights[spot], heights[other]);
        let height = match ((level - before).signum(), self.rng.between(0, 1)) {
            (0, coin) => level + 2 * coin - 1,
            (towards, overshoot) => level + towards * overshoot,
        };
        let natural = self.clay.natural_height(spot);
        let is_new_scar = before == natural;
        if (height - natural).abs() > self.limits.leeway
            || is_new_scar && self.clay.scars() >= self.limits.scars
            || !self.clay.nudge(spot, height, &mut self.work)
        {
            return false;
        }
        let scar_cost = |height: i32| match (height - natural).abs() {
            0 => 0,
            depth => SCAR_COST + depth,
        };
        let kept = self.is_affordable(slack + scar_cost(before) - scar_cost(height));
        if !kept {
            self.clay.undo();
        }
        kept
    }

    /// Two neighbours in either order, one of them on a random way down from `spot`.
    fn pick_edge(&mut self, mut spot: Spot) -> (Spot, Spot) {
        let land = &self.clay.land;
        // A product of two draws: most walks are short, and a few go far.
        let steps = self.rng.below(8) * self.rng.below(4);
        self.work += steps * 5;
        let mut next = spot;
        for _ in 0..=steps {
            if land.is_land(next) && land.heights[next] < land.heights[spot] {
                spot = next;
            }
            next = self.rng.pick(land.neighbours(spot)).unwrap_or(spot);
        }
        [(spot, next), (next, spot)][self.rng.below(2) as usize]
    }

    /// Whether `slack` pays for the rivals that the last change added. If so, they are listed.
    fn is_affordable(&mut self, slack: i32) -> bool {
        let allowed = self.rivals.list.len() as i32 + slack.div_euclid(RIVAL_COST);
        allowed >= 0 && self.recount(allowed as usize)
    }

    fn recount(&mut self, allowed: usize) -> bool {
        let flow = &self.clay.flow;
        self.rivals
            .recount(flow, &self.springs, allowed, &mut self.work)
    }

    fn is_solved(&mut self) -> bool {
        if !self.rivals.list.is_empty() || self.is_giveaway() {
            return false;
        }
        let Clay { land, flow, .. } = &self.clay;
        self.work += (land.heights.len() * self.springs.len()) as u32 * 12;
        solver::is_unique(land, flow, &self.springs, CHECK_STEPS) == Ok(true)
    }

    /// Whether tapping the highest cells could solve a board of several springs.
    fn is_giveaway(&self) -> bool {
        let land = &self.clay.land;
        let tops_a_spring = |spot: Spot| {
            let is_lower = |&spring: &Spot| land.heights[spring] < land.heights[spot];
            self.springs.iter().any(is_lower) && !self.springs.contains(&spot)
        };
        self.springs.len() > 1 && !land.spots().any(tops_a_spring)
    }

    /// Takes back each nudge that uniqueness turns out not to need.
    async fn heal(&mut self) {
        for spot in self.clay.land.spots() {
            let natural = self.clay.natural_height(spot);
            if self.clay.nudge(spot, natural, &mut self.work) {
                if !(self.recount(0) && self.is_solved()) {
                    self.clay.undo();
                }
                self.breathe().await;
            }
        }
    }
}
