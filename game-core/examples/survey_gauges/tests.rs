//! A small survey, and the exact check against the oracle on boards that no generator would pass.

use game_core::Cell;
use game_core::basin::{self, Grade, Locks, Terrain, Walls};
use game_core::gauges::{Board, Config, Gauge, Layout, Setup, Tactic, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::oracle::{Cells, Oracle};

#[test]
fn a_small_survey_finds_no_fault() {
    assert_eq!(crate::survey(48), 0);
}

#[test]
fn every_practice_board_needs_its_technique() {
    assert_eq!(crate::practice::survey(40), 0);
}

#[test]
fn the_audit_refuses_practice_of_another_technique() {
    let search = Board::search(Config::practice(Tactic::Nested), Locks::default(), 0);
    let board = search.finish().unwrap();
    for tactic in Tactic::ALL {
        let verdict = crate::practice::audit(&board, tactic);
        assert_eq!(verdict.is_ok(), tactic == Tactic::Nested);
    }
}

#[test]
fn the_audit_refuses_a_board_of_another_grade() {
    let easy = Board::generate(Config::default()).finish().unwrap();
    assert!(crate::audit(&easy, Grade::Easy).is_ok());
    assert!(crate::audit(&easy, Grade::Medium).is_err());
}

/// Random springs and gauges on a small terrain, and sometimes one reading changed.
fn setups() -> impl Strategy<Value = Setup> {
    let picks = |count| prop::collection::vec(any::<Index>(), count);
    let choices = (any::<u32>(), picks(1..5), picks(1..22), any::<bool>(), 0..4);
    choices.prop_map(|(seed, springs, gauges, mist, lie)| {
        let config = basin::Config::new(7, 1, Walls::NONE, 1, 5, seed).unwrap();
        let terrain = Terrain::generate(config).finish();
        let among = |picks: &[Index], fits: &dyn Fn(&Cell) -> bool| {
            let cells = Vec::from_iter(Cell::all(7).filter(fits));
            Vec::from_iter(Cells::from_iter(picks.iter().map(|pick| *pick.get(&cells))))
        };
        let springs = among(&springs, &|&cell| terrain.is_inland(cell));
        let gauges = among(&gauges, &|c| terrain.is_land(*c) && !springs.contains(c));
        let layout = Layout::new(terrain.clone(), &springs, &gauges, mist).unwrap();
        let mut gauges = layout.gauges();
        if lie == 0 {
            let Gauge { reading, .. } = &mut gauges[0];
            *reading = reading.checked_sub(1).unwrap_or(1);
        }
        let gold = layout.setup().gold();
        Setup::new(terrain, springs.len(), &gauges, gold.as_deref()).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn verdicts_agree_with_the_oracle(setup in setups()) {
        let oracle = Oracle::new(&setup);
        let answers = Vec::from_iter(oracle.answers().into_iter().map(Vec::from_iter));
        let board = Board::new(setup.clone());
        let verdict = setup.verdict().finish();
        prop_assert_eq!(board.is_ok(), matches!(verdict, Verdict::Reasoned(_)));
        match verdict {
            Verdict::Reasoned(_) => {
                let board = board.unwrap();
                prop_assert_eq!(answers, [board.springs()]);
                prop_assert!(board.falls_to_eagerness() || !oracle.eager_wins(|_| 0));
            }
            Verdict::Guesswork(only) => prop_assert_eq!(answers, [only]),
            Verdict::NoAnswer => prop_assert!(answers.is_empty()),
            Verdict::Several(both) => {
                prop_assert_ne!(&both[0], &both[1]);
                for rule in &oracle.rules {
                    for answer in &both {
                        let count = answer.iter().filter(|c| rule.cells.contains(c)).count();
                        prop_assert!((rule.least..=rule.most).contains(&count));
                    }
                }
            }
            other => prop_assert!(false, "{other:?}"),
        }
    }
}
