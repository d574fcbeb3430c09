//! Land with obstacles in clumps, rock in ridges and canals in runs.

use crate::rng::Rng;
use crate::villages::cells::Cells;
use crate::villages::land::Land;
use crate::{Cell, Side};

/// Land without a well or villages, none of it walled off.
pub(super) fn draw(rng: &mut Rng, size: u8, has_rock: bool) -> Land {
    let area = u32::from(size).pow(2);
    let mut land = Land {
        size,
        ground: Cells::square(size),
        ..Land::default()
    };

    let mut canals_left = area * (8 + rng.below(6)) / 100;
    for _ in 0..12 {
        let room = land.ground - around(land.canals);
        let length = (3 + rng.below(3)).min(canals_left.max(3));
        let canal = run(rng, size, room, length);
        if canals_left >= 2 && canal.len() >= 3 {
            land.canals |= canal;
            land.ground = land.ground - canal;
            canals_left = canals_left.saturating_sub(canal.len());
        }
    }

    let (mut obstacles, wanted) = (Cells::NONE, area * (15 + rng.below(7)) / 100);
    for _ in 0..24 {
        let cells = 2 + rng.below(u32::from(size) / 2);
        let clump = clump(rng, land.ground - around(obstacles), cells);
        let open = (land.ground | land.canals) - clump;
        if obstacles.len() < wanted && clump.len() >= 2 && open.groups().count() == 1 {
            obstacles |= clump;
            land.ground = land.ground - clump;
        }
    }

    for _ in 0..if has_rock { 24 } else { 0 } {
        let length = 3 + rng.below(4);
        let ridge = run(rng, size, land.ground - land.rock.grown(), length);
        if land.rock.len() < area / 8 && ridge.len() >= 3 {
            land.rock |= ridge;
            land.ground = land.ground - ridge;
        }
    }
    land
}

pub(super) fn pick(rng: &mut Rng, cells: Cells) -> Option<Cell> {
    cells.iter().nth(rng.below(cells.len()) as usize)
}

/// The cells that are at most two steps from these.
fn around(cells: Cells) -> Cells {
    cells.grown().grown()
}

/// A line of up to `length` cells in `room`, which may bend but never turns back.
fn run(rng: &mut Rng, size: u8, room: Cells, length: u32) -> Cells {
    let heading = rng.below(4) as usize;
    let bend = (heading + 1 + 2 * rng.below(2) as usize) % 4;
    let first = pick(rng, room);
    let cells = std::iter::successors(first, |cell| {
        let side = Side::ALL[if rng.below(3) == 0 { bend } else { heading }];
        cell.step(side, size).filter(|&next| room.contains(next))
    });
    cells.take(length as usize).collect()
}

/// A patch of up to `cells` cells in `room`.
fn clump(rng: &mut Rng, room: Cells, cells: u32) -> Cells {
    let (mut clump, mut edge) = (Cells::NONE, room);
    for _ in 0..cells {
        clump |= pick(rng, edge).map_or(Cells::NONE, Cells::only);
        edge = (clump.grown() & room) - clump;
    }
    clump
}
