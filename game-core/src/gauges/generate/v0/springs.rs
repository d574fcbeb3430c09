//! Where the springs lie: by reach, and for the higher grades where their rivers tangle.

use crate::Cell;
use crate::basin::{Axis, Grade, Terrain};
use crate::gauges::Config;
use crate::gauges::catchments::Catchments;
use crate::gauges::sites::Sites;
use crate::order;
use crate::rng::Rng;

/// Different inland cells for the springs of `config`, if as many again are left without one.
pub fn scatter(terrain: &Terrain, config: Config, rng: &mut Rng) -> Option<Vec<Cell>> {
    let catchments = Catchments::new(terrain).ok()?;
    let (count, reach) = (config.get(Axis::Springs), config.get(Axis::Reach));
    let mut inland = catchments.cells(catchments.inland());
    if inland.len() < 2 * count as usize {
        return None;
    }
    order::sort_by_key(&mut inland, |cell| terrain.height(cell).into());
    if reach > 5 {
        inland.reverse();
    }
    // At a reach of 5 every cell is as likely. Further from 5, the first of more draws is taken.
    let draw = |taken: &[Cell], rng: &mut Rng| {
        let draws = 1 + rng.below(reach.abs_diff(5) + 1);
        let places = (0..draws).map(|_| rng.below((inland.len() - taken.len()) as u32));
        let mut free = inland.iter().filter(|cell| !taken.contains(cell));
        free.nth(places.min()? as usize).copied()
    };

    let mut springs = Vec::new();
    for _ in 0..count {
        springs.push(draw(&springs, rng)?);
    }
    let (enough, moves) = match config.grade() {
        Grade::Easy => (0, 0),
        Grade::Medium => (2, 12),
        Grade::Hard => (30, 80),
    };
    let tangle_of = |springs: &[Cell]| tangle(terrain, &catchments, catchments.sites(springs));
    let mut best = tangle_of(&springs);
    for spring in (0..springs.len()).cycle().take(moves) {
        if best >= enough {
            break;
        }
        let mut moved = springs.clone();
        moved[spring] = draw(&springs, rng)?;
        let tangle = tangle_of(&moved);
        if tangle > best {
            (springs, best) = (moved, tangle);
        }
    }
    Some(springs)
}

/// Among the sets of springs that a gauge could count, the pairs that share only some.
fn tangle(terrain: &Terrain, catchments: &Catchments, springs: Sites) -> usize {
    let (mut sets, mut pairs) = (Vec::<Sites>::new(), 0);
    for cell in Cell::all(terrain.size()) {
        let set = catchments.above(cell) & springs;
        if set.len() >= 2 && !sets.contains(&set) {
            let crosses = |o: &&Sites| o.meets(set) && !o.is_within(set) && !set.is_within(**o);
            pairs += sets.iter().filter(crosses).count();
            sets.push(set);
        }
    }
    pairs
}
