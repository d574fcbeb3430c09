//! What is promised about Water Path boards, checked by the survey's own solver.

use game_core::Date;
use game_core::path::{Board, Level};

use crate::audit::Audit;

fn board(number: u32, seed: u32) -> Board {
    Board::new(Level::new(number, seed).unwrap())
}

#[test]
fn designed_levels_have_a_drop_to_spare_and_later_ones_need_a_detour() {
    let mut obstacles = 0;
    for number in 1..=10 {
        let board = board(number, number);
        let audit = Audit::of(&board);
        assert_eq!(board.level().seed(), 0);
        assert_eq!((board.budget(), board.best()), (16 - number, audit.best));
        assert!(audit.best < board.budget(), "level {number}");
        assert_eq!(audit.direct > board.budget(), number >= 6, "level {number}");
        assert_eq!(audit.canals == 0, number <= 2, "level {number}");
        assert_eq!((audit.puddles, audit.cut_off), (0, 0), "level {number}");
        assert!(
            (obstacles..=14).contains(&audit.obstacles),
            "level {number}"
        );
        obstacles = audit.obstacles;
    }
}

#[test]
fn a_slice_of_the_survey_has_no_miss() {
    let far = [1_000_000, 1_000_002, Level::MAX];
    let mut boards: Vec<Board> = Vec::new();
    let mut nearest_wins = 0;
    for number in (11..=200).chain(far) {
        for seed in [0, number, u32::MAX] {
            let board = board(number, seed);
            let audit = Audit::of(&board);
            assert_eq!(audit.misses(&board), [""; 0], "{:?}", board.level());
            assert!(!boards.iter().any(|other| other.same_puzzle(&board)));
            nearest_wins += usize::from(audit.nearest_wins);
            boards.push(board);
        }
    }
    assert!(nearest_wins * 20 < boards.len(), "{nearest_wins}");
}

#[test]
fn daily_boards_are_levels_15_to_30() {
    let first = Date::parse("2027-01-01").unwrap();
    for date in (0..366).map(|days| first.plus_days(days)) {
        let board = Board::daily(date);
        assert!((15..=30).contains(&board.level().number()), "{date}");
        assert_eq!(Audit::of(&board).misses(&board), [""; 0], "{date}");
        assert!(
            !board.same_puzzle(&Board::daily(date.plus_days(7))),
            "{date}"
        );
    }
}
