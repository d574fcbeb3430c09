//! The first generator: Basin's land, springs whose rivers tangle, and gauges chosen for the grade.
//!
//! A released code gives the same board for ever. Every constant here, the order of random draws
//! and the solver's choices decide boards, so a change needs a new generator version.

mod bench;
mod gauges;
mod springs;

pub(in crate::gauges) use gauges::choose;

use crate::basin::{self, Axis, Grade, Terrain};
use crate::gauges::grade::advanced_steps;
use crate::gauges::solve::finishes_within;
use crate::gauges::{Board, Code, Config, Layout};
use crate::rng::Rng;

/// The land of `config`. Springs, reach, mist and grade have no say in it.
pub async fn land(config: Config) -> Terrain {
    let [size, aging] = [Axis::Size, Axis::Aging].map(|axis| config.get(axis) as u8);
    let land = basin::Config::new(size, 1, config.walls(), aging, 5, config.get(Axis::Seed));
    let land = land.expect("the ranges of Gauges lie within those of Basin");
    Terrain::grow(land.in_version(basin::Version::V0)).await
}

/// The board of one attempt on `terrain`, if it is worthy of its grade.
pub async fn attempt(terrain: &Terrain, code: Code) -> Option<Board> {
    let config = code.config();
    let [size, count, walls, aging, reach, seed] = Axis::ALL.map(|axis| config.get(axis));
    let kind = (config.grade() as u32) << 1 | u32::from(config.is_misty());
    let turn = u32::from(code.attempt()) << 8 | kind;
    let mut rng = Rng::new(*b"gspr", &[size, count, walls, aging, reach, seed, turn]);

    let springs = springs::scatter(terrain, config, &mut rng)?;
    let bare = Layout::new(terrain.clone(), &springs, &[], config.is_misty()).ok()?;
    let layout = choose(&bare, config.grade(), &mut rng).await?;
    // Fewer gauges make a Basin, and more bury the map.
    if !(2..=2 * count + size / 2).contains(&(layout.gauges.len() as u32)) {
        return None;
    }
    let board = Board::new(layout.setup()).ok()?;
    (deserves(&board, config.grade()).await && !has_shortcut(&board, config.grade()).await)
        .then(|| board.with_code(code))
}

/// Whether `board` has `grade`, and does not fall to the eager player unless it is Easy.
pub async fn deserves(board: &Board, grade: Grade) -> bool {
    board.grade() == Some(grade) && (grade == Grade::Easy || !board.eager_can_win().await)
}

/// Whether another order of steps would earn less than `grade`.
async fn has_shortcut(board: &Board, grade: Grade) -> bool {
    match advanced_steps(grade).checked_sub(1) {
        Some(too_few) => finishes_within(&board.setup().start(), too_few).await,
        None => false,
    }
}
