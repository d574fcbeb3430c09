//! A small survey, and the solver against brute force on boards that no generator would make.

use game_core::villages::{Board, Config, Grade, Setup, Tile};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::audit::audit;
use crate::oracle::Map;

#[test]
fn a_small_survey_finds_no_fault() {
    let samples: Vec<_> = (0..48).map(crate::sample).collect();
    assert_eq!(crate::faults(&samples), [""; 0]);
    assert!(samples.iter().any(|sample| sample.findings.brute_forced));
}

#[test]
fn the_audit_notices_a_wrong_grade() {
    let easy = Board::generate(Config::new(Grade::Easy, 3)).finish();
    let faults = audit(&easy, Grade::Hard).faults;
    assert!(faults.contains(&"it does not meet its grade's definition"));
}

/// Any valid 6 × 6 board whose par is small enough for brute force.
fn boards() -> impl Strategy<Value = Board> {
    use Tile::{Canal, Ground, Obstacle, Rock};
    let land = prop::collection::vec(select(&[Ground, Ground, Ground, Rock, Canal, Obstacle]), 36);
    let places = subsequence(Vec::from_iter(0..36), 3..=6).prop_shuffle();
    (land, places).prop_filter_map("a small valid board", |(mut tiles, places)| {
        places
            .iter()
            .for_each(|&place: &usize| tiles[place] = Tile::Village);
        tiles[places[0]] = Tile::Well;
        Some(Board::new(Setup::new(6, &tiles).ok()?)).filter(|board| board.par() <= 9)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_par_networks_are_those_of_brute_force(board in boards()) {
        let map = Map::new(&board.setup().rows());
        let networks = board.par_networks(9999).unwrap();
        prop_assert!(networks.contains(&board.par_network()));
        prop_assert_eq!(board.par_networks(networks.len() - 1), None);
        for dug in &networks {
            prop_assert_eq!(board.forks(dug).len(), map.forks(&map.indices(dug)));
        }
        let mut networks: Vec<_> = networks.iter().map(|dug| map.indices(dug)).collect();
        networks.sort();
        prop_assert_eq!(networks, map.brute_force(board.par()));
    }

    #[test]
    fn with_three_villages_medium_means_that_nearest_first_never_reaches_par(board in boards()) {
        let (map, mut rng) = (Map::new(&board.setup().rows()), ChaCha8Rng::seed_from_u64(0));
        if map.villages.len() == 3 {
            let can_win = (0..500).any(|_| map.nearest_first(&mut rng) == board.par());
            prop_assert_eq!(board.grade(), Some(if can_win { Grade::Easy } else { Grade::Medium }));
        }
    }
}
