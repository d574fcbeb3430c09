//! What is promised about Water Path boards, checked by the survey's own solver.

#[path = "../examples/survey_path/audit.rs"]
mod audit;

use audit::Audit;
use game_core::path::{Board, Level, SubmitError, Tile};
use game_core::{Cell, Date};

fn board(number: u32, seed: u32) -> Board {
    Board::new(Level::new(number, seed).unwrap())
}

fn cells(names: &str) -> Vec<Cell> {
    let names = names.split_whitespace();
    names.map(|name| Cell::parse(name).unwrap()).collect()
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

#[test]
fn levels_have_a_range_and_cycle_through_the_countries() {
    assert_eq!(Level::new(0, 1), None);
    assert_eq!(Level::new(Level::MAX + 1, 1), None);
    let facts = [1, 10, 11, 16].map(|number| {
        let country = Level::new(number, 1).unwrap().country();
        (
            country.iso(),
            country.percent_2000(),
            country.percent_2024(),
        )
    });
    let ethiopia = ("ET", 19, 56);
    assert_eq!(facts, [ethiopia, ("NP", 80, 94), ethiopia, ("NE", 37, 53)]);
}

#[test]
fn each_of_the_six_checks_has_its_own_error() {
    let board = board(1, 0);
    let error = |names: &str| board.check(&cells(names)).unwrap_err();
    let cell = |name| Cell::parse(name).unwrap();
    let rest = "C1 D1 E1 F1 G1 H1 H2 H3 H4 H5 H6 H7 H8";
    assert_eq!(error(""), SubmitError::WrongStart);
    assert_eq!(error(rest), SubmitError::WrongStart);
    assert_eq!(error("A1 B1").to_string(), "Path must reach the village!");
    assert_eq!(
        error(&format!("A1 {rest}")),
        SubmitError::NotAdjacent(cell("C1"))
    );
    assert_eq!(
        error(&format!("A1 B1 B2 B1 {rest}")),
        SubmitError::Repeated(cell("B1"))
    );
    assert_eq!(
        error("A1 B1 C1 D1 D2 D3 D4 D5 D6 D7 D8 E8 F8 G8 H8"),
        SubmitError::Obstacle(cell("D2"))
    );
    assert_eq!(
        error(&format!("A1 A2 A3 B3 B2 B1 {rest}")).to_string(),
        "Not enough water! Used 17/15 drops."
    );
    assert_eq!(
        error("A1 B1 C1 D1 E1 F1 G1 H1 I1 I2 I3 I4 I5 I6 I7 I8 H8"),
        SubmitError::NotAdjacent(cell("I1"))
    );
    assert_eq!(board.tile(Cell::new(255, 255)), Tile::Obstacle);

    let exact = board.check(&cells(&format!("A1 A2 B2 B1 {rest}"))).unwrap();
    assert_eq!((exact.used, exact.total()), (15, 100 + 50 - 6 * 5));
}
