//! Levels, and the checks on a submitted path.

use game_core::Cell;
use game_core::path::{Board, Level, SubmitError, Tile};

fn board(number: u32, seed: u32) -> Board {
    Board::new(Level::new(number, seed).unwrap())
}

fn cells(names: &str) -> Vec<Cell> {
    let names = names.split_whitespace();
    names.map(|name| Cell::parse(name).unwrap()).collect()
}

#[test]
fn levels_have_a_range_and_cycle_through_the_countries() {
    assert_eq!(Level::new(0, 1), None);
    assert_eq!(Level::new(Level::MAX + 1, 1), None);
    let facts = [1, 10, 11, 16].map(|number| {
        let country = Level::new(number, 1).unwrap().country();
        (
            country.name(),
            country.percent_2000(),
            country.percent_2024(),
        )
    });
    let ethiopia = ("Ethiopia", 19, 56);
    assert_eq!(
        facts,
        [ethiopia, ("Nepal", 80, 94), ethiopia, ("Niger", 37, 53)]
    );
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
