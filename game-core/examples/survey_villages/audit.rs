//! Holds one board to everything that the manual says of its grade.

use game_core::villages::{Board, Grade};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::oracle::Map;

/// Games that nearest first plays on each board.
pub const GAMES: usize = 20;

/// Brute force takes several times as long for each further drop of par.
const BRUTE_FORCE_PAR: u32 = 12;

/// What was found on a board.
pub struct Findings {
    pub networks: usize,
    pub brute_forced: bool,
    /// In how many of [`GAMES`] nearest first reached par.
    pub nearest_wins: usize,
    pub faults: Vec<&'static str>,
}

pub fn audit(board: &Board, grade: Grade) -> Findings {
    let (map, par) = (Map::new(&board.setup().rows()), board.par());
    let networks = board.par_networks(6).unwrap_or_default();
    let mut networks: Vec<_> = networks.iter().map(|dug| map.indices(dug)).collect();
    networks.sort();

    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let nearest_wins = (0..GAMES)
        .filter(|_| map.nearest_first(&mut rng) == par)
        .count();
    let forks = networks.iter().map(|dug| map.forks(dug)).min().unwrap_or(0);
    let (villages, has_rock) = (map.villages.len(), !map.all(b"^").is_empty());
    let meets_definition = match grade {
        Grade::Easy => matches!(villages, 2 | 3),
        Grade::Medium => matches!(villages, 3 | 4) && nearest_wins == 0,
        Grade::Hard => matches!(villages, 4 | 5) && nearest_wins == 0 && has_rock && forks >= 2,
    };

    let brute_forced = par <= BRUTE_FORCE_PAR;
    let is_par = |dug: &Vec<usize>| map.total(dug) == par && map.parts(dug) == 1;
    let none_under = |letters, cells| {
        map.groups(&map.all(letters))
            .iter()
            .all(|group| group.len() >= cells)
    };
    let checks = [
        (
            map.textbook_par() == par,
            "the second solver finds another par",
        ),
        (
            !brute_forced || map.brute_force(par) == networks,
            "brute force finds other networks",
        ),
        (!networks.is_empty(), "it has over six par networks"),
        (
            networks.iter().all(is_par),
            "a par network does not water all at par",
        ),
        (meets_definition, "it does not meet its grade's definition"),
        (board.grade() == Some(grade), "it is graded otherwise"),
        (forks >= 1, "par needs no fork"),
        (
            map.groups(&map.all(b"WV~.^")).len() == 1,
            "land is walled off",
        ),
        (none_under(b"#", 2), "an obstacle stands alone"),
        (
            none_under(b"~", 3) && none_under(b"^", 3),
            "a canal or a ridge is a stub",
        ),
    ];
    let failed = checks.into_iter().filter(|(holds, _)| !holds);
    Findings {
        networks: networks.len(),
        brute_forced,
        nearest_wins,
        faults: failed.map(|(_, fault)| fault).collect(),
    }
}
