//! Version 0, which is frozen: ten designed levels, and generated ones from level 11.
//!
//! A draft begins as one winding route with obstacles everywhere else, and is opened up by edits
//! that are kept only if they make no cheaper or more direct way to win. So every draft can be
//! won and needs its detour, and the choice among drafts is only about how good a puzzle it is.

mod designed;
mod difficulty;
mod meander;

use crate::path::Level;
use crate::path::land::{Cells, GOAL, Land, START, ahead, around, flood};
use crate::rng::Rng;
use difficulty::{Difficulty, decoys, has_lure, nearest_canal_wins};
use meander::Meander;

/// The most drafts made for one board.
const DRAFTS: u32 = 100;

pub(super) fn land(level: Level) -> Land {
    designed::land(level.number()).unwrap_or_else(|| generated(level))
}

fn generated(level: Level) -> Land {
    let mut rng = Rng::new(*b"path", &[level.number(), level.seed()]);
    let difficulty = Difficulty::of(level);
    let mut route = Meander::new(difficulty.away, &mut rng);
    let mut next_draft = || {
        route.twist(30, &mut rng);
        let mut draft = Draft::new(&route, &difficulty, &mut rng);
        draft.open_lure();
        draft.dig_decoys();
        draft.clear_ground();
        (draft.flaws(), draft.land)
    };
    let mut best = next_draft();
    for _ in 1..DRAFTS {
        if best.0 == 0 {
            break;
        }
        let draft = next_draft();
        if draft.0 < best.0 {
            best = draft;
        }
    }
    best.1
}

struct Draft<'a> {
    land: Land,
    route: Cells,
    difficulty: &'a Difficulty,
    rng: &'a mut Rng,
}

impl<'a> Draft<'a> {
    /// The route alone, as canals with dry gaps between them.
    fn new(route: &Meander, difficulty: &'a Difficulty, rng: &'a mut Rng) -> Draft<'a> {
        let cells = route.cells().fold(0, |set, cell| set | cell) & !GOAL;
        let mut canals = cells;
        for _ in 0..difficulty.best {
            // A gap beside the end of a canal would leave a lone puddle.
            let tidy = each(canals).filter(|cell| puddles(canals ^ cell) == 0);
            let tidy = tidy.fold(0, |set, cell| set | cell);
            canals ^= pick_first(&[tidy, canals], rng);
        }
        let obstacles = !(cells | START | GOAL);
        Draft {
            land: Land { obstacles, canals },
            route: cells,
            difficulty,
            rng,
        }
    }

    /// Makes `ground` dry and `canals` wet, unless that would make the level too easy.
    fn edit(&mut self, ground: Cells, canals: Cells) -> bool {
        let land = Land {
            obstacles: self.land.obstacles & !(ground | canals),
            canals: self.land.canals | canals,
        };
        let holds = self.difficulty.holds(land);
        if holds {
            self.land = land;
        }
        holds
    }

    /// Opens a route that goes only right and down, and runs dry.
    fn open_lure(&mut self) {
        for _ in 0..8 {
            let (mut end, mut lure) = (START, 0);
            while end != GOAL {
                end = pick(ahead(end), self.rng);
                lure |= end;
            }
            if self.edit(lure, 0) {
                return;
            }
        }
    }

    /// Digs short waterways that join no other, and make no way to win that is too easy.
    fn dig_decoys(&mut self) {
        // One to spare, as a waterway may turn out to help, or to be too remote to tempt.
        let mut wanted = self.difficulty.decoys + 1;
        for _ in 0..24 {
            let mut room = !(self.route | around(self.land.canals) | START | GOAL);
            let mut end = pick(room, self.rng);
            let mut waterway = end;
            for _ in 0..self.rng.between(1, 3) {
                let next = pick(around(end) & room, self.rng);
                room &= !(end | around(end));
                waterway |= next;
                end = next;
            }
            wanted -= u32::from(waterway.count_ones() > 1 && self.edit(0, waterway));
            if wanted == 0 {
                return;
            }
        }
    }

    /// Turns obstacles into ground until the level's number is left.
    fn clear_ground(&mut self) {
        let mut untried = self.land.obstacles;
        while untried != 0 && self.land.obstacles.count_ones() > self.difficulty.obstacles {
            // Joining up comes first, as land that no path can reach only wastes the board.
            let reached = flood(START, !self.land.obstacles, around);
            let edge = untried & around(reached);
            let cell = pick_first(
                &[edge & around(walled_off(self.land)), edge, untried],
                self.rng,
            );
            untried ^= cell;
            self.edit(cell, 0);
        }
    }

    /// How far the draft falls short, weighted so that a graver flaw outweighs all lesser ones.
    fn flaws(&self) -> u32 {
        let (land, difficulty) = (self.land, self.difficulty);
        10_000 * land.obstacles.count_ones().abs_diff(difficulty.obstacles)
            + 1000 * u32::from(!has_lure(land))
            + 100 * u32::from(walled_off(land) != 0)
            + 10 * difficulty.decoys.saturating_sub(decoys(land))
            + u32::from(nearest_canal_wins(land))
    }
}

/// The open cells that no path can reach.
fn walled_off(land: Land) -> Cells {
    !(flood(START, !land.obstacles, around) | land.obstacles)
}

/// The canal cells that touch no other.
fn puddles(canals: Cells) -> Cells {
    canals & !around(canals)
}

/// Each cell of a set, as a set of one.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// One cell at random from the first of `sets` that has any.
fn pick_first(sets: &[Cells], rng: &mut Rng) -> Cells {
    pick(sets.iter().copied().find(|&set| set != 0).unwrap_or(0), rng)
}

/// One cell of a set at random, or none if it is empty.
fn pick(cells: Cells, rng: &mut Rng) -> Cells {
    let index = rng.below(cells.count_ones());
    each(cells).nth(index as usize).unwrap_or(0)
}
