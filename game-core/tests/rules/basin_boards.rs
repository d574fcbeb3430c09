//! What a Basin board answers, and the ways to get one. The survey slice audits the terrain.

use crate::support;

use std::collections::BTreeSet;

use game_core::basin::{Axis, Board, Config, Grade, Locks, Walls};
use game_core::{Cell, Date, Side};
use proptest::prelude::*;
use support::basin::{answers, configs, wets};

fn make(config: Config) -> Board {
    Board::generate(config).finish()
}

proptest! {
    #![proptest_config(support::seeded(100))]

    #[test]
    fn water_drains_downhill_and_never_through_a_wall(config in configs(5..=14)) {
        let (board, size) = (make(config), config.size());
        for cell in Cell::all(size).filter(|&cell| !board.is_sea(cell)) {
            let (drains, river) = (Vec::from_iter(board.drains(cell)), board.river(cell));
            assert_eq!(river[0], cell);
            assert!(river.iter().any(|&wet| board.is_shore(wet)));
            assert_eq!(board.is_gold(cell), board.target().contains(&cell));
            for side in Side::ALL {
                let Some(next) = cell.step(side, size) else {
                    assert_eq!(drains.contains(&side), !config.walls().has(side));
                    continue;
                };
                let falls = board.height(next) < board.height(cell);
                assert_eq!(drains.contains(&side), falls);
                assert_eq!(river.contains(&next), falls && !board.is_sea(next));
            }
        }
    }
}

#[test]
fn a_cell_off_the_board_is_nothing() {
    fn is_shareable(_: &(impl Send + Sync)) {}
    let board = make(Config::from_code("B0B0bgTL9").unwrap());
    is_shareable(&board);
    for cell in [Cell::new(0, 10), Cell::new(10, 0), Cell::new(255, 255)] {
        assert!(!board.is_sea(cell) && !board.is_shore(cell) && !board.is_gold(cell));
        assert_eq!((board.height(cell), board.drains(cell).count()), (0, 0));
        assert_eq!(board.river(cell), []);
    }
}

#[test]
fn jobs_that_take_turns_make_the_same_boards() {
    let tight = |size| Config::new(size, 5, "NEW".parse().unwrap(), 4, 5, 2).unwrap();
    let configs = Vec::from_iter((20..=31).map(tight));
    let mut jobs = Vec::from_iter(configs.iter().map(|&c| (c, Board::generate(c))));
    let mut turns = 0;
    while !jobs.is_empty() {
        turns += 1;
        jobs.retain_mut(|(config, job)| {
            let board = job.step();
            board.inspect(|b| assert_eq!(*b, make(*config))).is_none()
        });
    }
    assert!(turns > 10, "generation must pause");
}

#[test]
fn the_most_cramped_config_has_fewer_springs_and_says_so() {
    let mut unique = 0;
    for seed in 0..40 {
        let config = Config::new(5, 6, "NEW".parse().unwrap(), seed % 11, 5, seed.into());
        let board = make(config.unwrap());
        assert!((1..6).contains(&board.springs().len()));
        let is_only = answers(&board) == [board.springs()];
        assert_eq!(board.is_unique(), is_only, "seed {seed}");
        unique += usize::from(is_only);
    }
    assert!((1..40).contains(&unique), "both kinds must come up");
}

#[test]
fn a_search_without_locks_finds_its_grade() {
    let from = Config::from_code("B0B0bgTL9").unwrap();
    for (grade, entropy) in Grade::ALL.into_iter().cycle().zip(0..30) {
        let board = Board::search(grade, from, Locks::default(), entropy).finish();
        let board = board.unwrap();
        assert_eq!(board.grade(), Some(grade));
        assert_eq!(board, make(board.config().unwrap()));
    }
}

/// Whether some order of taking a widest candidate wets all of `dry` with `left` cells.
fn greed_wins(candidates: &[BTreeSet<Cell>], dry: &BTreeSet<Cell>, left: usize) -> bool {
    let width = |wet: &BTreeSet<Cell>| wet.intersection(dry).count();
    let most = candidates.iter().map(width).max();
    let mut widest = candidates.iter().filter(|wet| Some(width(wet)) == most);
    dry.is_empty() || left > 0 && widest.any(|wet| greed_wins(candidates, &(dry - wet), left - 1))
}

#[test]
fn the_hard_search_offers_only_boards_that_deserve_the_name() {
    let from = Config::from_code("B0B0bgTL9").unwrap();
    for entropy in 0..12 {
        let board = Board::search(Grade::Hard, from, Locks::default(), entropy).finish();
        let board = board.unwrap();
        let (springs, gold) = (
            board.springs(),
            BTreeSet::from_iter(board.target().to_vec()),
        );

        let wet = Vec::from_iter(springs.iter().flat_map(|&spring| board.river(spring)));
        assert!(BTreeSet::from_iter(&wet).len() < wet.len(), "no overlap");
        let steps = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        let is_deep = |spring: &&Cell| gold.iter().all(|gold| steps(spring, gold) >= 3);
        assert!(springs.iter().filter(is_deep).count() >= 2);
        let all = Cell::all(board.size()).map(|cell| wets(&board, cell));
        let candidates = Vec::from_iter(all.filter(|wet| wet.is_subset(&gold)));
        assert!(!greed_wins(&candidates, &gold, springs.len()));
    }
}

#[test]
fn tight_locks_fall_back_on_any_hard_board() {
    let from = Config::new(7, 3, Walls::NONE, 3, 5, 0).unwrap();
    let locks = Locks::default().toggled(Axis::Size).toggled(Axis::Springs);
    let board = Board::search(Grade::Hard, from, locks, 1).finish().unwrap();
    assert_eq!(
        (board.grade(), board.is_tangled()),
        (Some(Grade::Hard), false)
    );
}

#[test]
fn a_search_keeps_its_locks_and_may_fail() {
    let from = Config::from_code("B0B0bgTL9").unwrap();
    let size = Locks::default().toggled(Axis::Size);
    let found = Board::search(Grade::Hard, from, size, 1).finish();
    assert_eq!(found.map(|board| board.size()), Some(from.size()));

    let all = Axis::ALL.into_iter().fold(Locks::default(), Locks::toggled);
    let found = Grade::ALL.map(|grade| Board::search(grade, from, all, 1).finish());
    assert_eq!(found, [Some(make(from)), None, None]);
}

#[test]
fn a_first_visit_is_small_and_easy() {
    for entropy in 0..50 {
        let board = Board::first_visit(entropy).finish();
        assert_eq!((board.size(), board.grade()), (7, Some(Grade::Easy)));
    }
}

#[test]
fn a_year_of_dailies_runs_from_easy_mondays_to_hard_weekends() {
    use Grade::{Easy, Hard, Medium};
    let week = [Easy, Easy, Medium, Medium, Medium, Hard, Hard];
    let monday = Date::parse("2027-01-04").unwrap();
    for (day, grade) in (0..364).zip(week.into_iter().cycle()) {
        let board = Board::daily(monday.plus_days(day)).finish();
        assert_eq!(board.grade(), Some(grade));
        assert!(board.size() <= 12);
        let code = board.config().unwrap().code();
        assert_eq!(make(Config::from_code(&code).unwrap()), board);
    }
}
