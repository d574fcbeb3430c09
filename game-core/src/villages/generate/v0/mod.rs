//! Version 0 of the generator. It is frozen: any change here changes released boards.
//!
//! It draws a landscape, settles the villages and solves once. That one table holds par for every
//! place of the well, so many wells are tried for little more, until one gives the grade.

mod landscape;

use crate::Cell;
use crate::job::pause;
use crate::puzzle::Grade;
use crate::rng::Rng;
use crate::villages::cells::Cells;
use crate::villages::grade;
use crate::villages::land::Land;
use crate::villages::solver::Solver;
use landscape::pick;

/// How many seeds in a row have different shapes.
const SHAPES: u32 = 4;

/// The most par networks that a board may have.
const MOST_NETWORKS: usize = 6;

/// The side and the number of villages, which grow with the seed's remainder.
fn shape(grade: Grade, seed: u32) -> (u8, u32) {
    let shapes = match grade {
        Grade::Easy => [(6, 2), (7, 2), (6, 3), (7, 3)],
        Grade::Medium => [(7, 3), (8, 3), (8, 4), (9, 4)],
        Grade::Hard => [(9, 4), (10, 4), (9, 5), (10, 5)],
    };
    shapes[(seed % SHAPES) as usize]
}

/// The land of a grade and a seed.
pub(super) async fn land(grade: Grade, seed: u32) -> Land {
    let mut rng = Rng::new(*b"vill", &[grade as u32, seed]);
    let (size, villages) = shape(grade, seed);
    let has_rock = grade == Grade::Hard || grade == Grade::Medium && rng.below(2) == 0;
    loop {
        let land = landscape::draw(&mut rng, size, has_rock);
        let land = settle(&mut rng, land, villages);
        if let Some(land) = land.and_then(|land| sink_well(&mut rng, land, grade)) {
            return land;
        }
        pause().await;
    }
}

/// The ground that is three steps or more from every village, and shares no canal with one.
fn sites(land: &Land) -> Cells {
    let pools = land.villages.flood(land.canals);
    land.ground - land.villages.grown().grown() - pools.grown()
}

fn settle(rng: &mut Rng, mut land: Land, villages: u32) -> Option<Land> {
    for _ in 0..villages {
        let village = Cells::only(pick(rng, sites(&land))?);
        land.villages |= village;
        land.ground = land.ground - village;
    }
    Some(land)
}

/// Tries every site for the well, in random order.
fn sink_well(rng: &mut Rng, land: Land, grade: Grade) -> Option<Land> {
    let solver = Solver::new(&land);
    let mut untried = sites(&land);
    loop {
        let site = pick(rng, untried)?;
        let well = Cells::only(site);
        untried = untried - well;
        let land = Land {
            well,
            ground: land.ground - well,
            ..land
        };
        if is_good(&land, site, &solver, grade) {
            return Some(land);
        }
    }
}

/// Whether the board fills its space, has its grade and few par networks, and rewards sharing.
/// Where there is rock, it must raise par.
fn is_good(land: &Land, well: Cell, solver: &Solver, grade: Grade) -> bool {
    let par = solver.least(well).unwrap_or(0);
    let has_grade = |networks: Vec<Cells>| {
        networks.iter().all(|&dug| !land.forks(dug).is_empty())
            && grade::of(land, &networks) == Some(grade)
    };
    let alone = |village| land.distance(land.well, Cells::only(village));
    par + 2 >= u32::from(land.size) + land.villages.len()
        && is_spread(land)
        && solver.networks(well, MOST_NETWORKS).is_some_and(has_grade)
        && par < land.villages.iter().filter_map(alone).sum()
        && (land.rock.is_empty() || Solver::weighted(land, |_| 1).least(well) < Some(par))
}

/// Whether the well and the villages leave no more than two rows or two columns outside them.
fn is_spread(land: &Land) -> bool {
    let spans = |line: fn(Cell) -> u8| {
        let lines = || (land.well | land.villages).iter().map(line);
        lines().max().unwrap_or(0) - lines().min().unwrap_or(0) + 3 >= land.size
    };
    spans(|cell| cell.row) && spans(|cell| cell.col)
}
