//! The generator of practice: a small board that one tactic finishes, and the other four do not.
//!
//! A released code gives the same board for ever. Every constant here, the order of random draws
//! and the solver's choices decide boards, so a change needs a new generator version.

use crate::Cell;
use crate::basin::{Axis, Terrain};
use crate::gauges::sites::Sites;
use crate::gauges::solve::{Bound, Knowledge, eager_can_win};
use crate::gauges::{Board, Clue, Code, Layout, Tactic};
use crate::job::pause;
use crate::rng::Rng;

/// How many choices of gauges an attempt tries for its springs.
const CHOICES: u32 = 6;

/// The board of one attempt on `terrain`, if it turns on `tactic`.
pub async fn attempt(terrain: &Terrain, code: Code, tactic: Tactic) -> Option<Board> {
    let [size, count, walls, aging, reach, seed] = Axis::ALL.map(|axis| code.config().get(axis));
    let turn = u32::from(code.attempt()) << 8 | tactic as u32;
    let mut rng = Rng::new(*b"gpra", &[size, count, walls, aging, reach, seed, turn]);

    let land = Cell::all(terrain.size()).filter(|&cell| terrain.is_land(cell));
    let mut free = Vec::from_iter(land);
    let mut inland = Vec::from_iter(free.iter().copied().filter(|&c| terrain.is_inland(c)));
    if inland.len() < 3 * count as usize {
        return None;
    }
    let springs = Vec::from_iter((0..count).map(|_| draw(&mut inland, &mut rng)));
    free.retain(|cell| !springs.contains(cell));
    let bare = Layout::new(terrain.clone(), &springs, &[], false).ok()?;
    let start = bare.setup().start();
    // Without dry land, and gold that only repeats other gold, it solves several times faster.
    let mut lean = start.clone();
    let dry = start.bounds.iter().filter(|bound| bound.max == 0);
    lean.learn(Sites::NONE, dry.map(|bound| bound.open).collect());
    lean.bounds = lean.essential_bounds();
    if lean.open.len() < 2 * count {
        return None;
    }
    let reach = |base: &Knowledge, gauges: &[Cell], allowed: &dyn Fn(Tactic) -> bool| {
        let mut known = with_gauges(&bare, base, gauges);
        known.solve_by(allowed);
        known
    };
    let (is_it, is_other) = (|one| one == tactic, |one| one != tactic);

    for _ in 0..CHOICES {
        pause().await;
        let gauges = choose(&bare, &free, &mut rng, &|g| reach(&lean, g, &is_it));
        let Some(gauges) = gauges.filter(|gauges| (1..=size).contains(&(gauges.len() as u32)))
        else {
            continue;
        };
        if !reach(&lean, &gauges, &is_other).is_solved()
            && !reach(&start, &gauges, &is_other).is_solved()
            && reach(&start, &gauges, &is_it).is_solved()
            && !eager_can_win(&with_gauges(&bare, &start, &gauges), bare.springs).await
        {
            let layout = Layout { gauges, ..bare };
            return Some(Board::new(layout.setup()).ok()?.with_code(code));
        }
    }
    None
}

/// Takes one of `cells`, which are not empty.
fn draw(cells: &mut Vec<Cell>, rng: &mut Rng) -> Cell {
    cells.swap_remove(rng.below(cells.len() as u32) as usize)
}

/// Adds gauges at random until `reach` is the answer, and then drops all that it can.
fn choose(
    bare: &Layout,
    free: &[Cell],
    rng: &mut Rng,
    reach: &dyn Fn(&[Cell]) -> Knowledge,
) -> Option<Vec<Cell>> {
    // A 0 only repeats what dry shore teaches.
    let mut useful = Vec::from_iter(free.iter().copied().filter(|&c| bare.gauge(c).reading > 0));
    let mut gauges = Vec::new();
    loop {
        let known = reach(&gauges);
        if known.is_solved() {
            break;
        }
        useful.retain(|&cell| bare.catchments.above(cell).meets(known.open));
        if useful.is_empty() {
            return None;
        }
        gauges.push(draw(&mut useful, rng));
    }
    for cell in gauges.clone() {
        let others = Vec::from_iter(gauges.iter().copied().filter(|&other| other != cell));
        if reach(&others).is_solved() {
            gauges = others;
        }
    }
    Some(gauges)
}

fn with_gauges(bare: &Layout, start: &Knowledge, gauges: &[Cell]) -> Knowledge {
    let bound = |&cell| Bound::new(Clue::Gauge(bare.gauge(cell)), bare.catchments.above(cell));
    let bounds = gauges.iter().map(bound).chain(start.bounds.iter().copied());
    Knowledge::new(start.open - bare.catchments.sites(gauges), bounds.collect())
}
