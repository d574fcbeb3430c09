//! Released Water Path boards never change, and are the same natively and in a browser.
//!
//! Each line of the data is a request as the inspector reads it, a colon, and then the budget,
//! the drops of a cheapest route and the rows.

use game_core::path::{Board, Level, SIZE, Tile};
use game_core::{Cell, Date};

fn describe(board: &Board) -> String {
    let mut text = format!("{} {}", board.budget(), board.best());
    for cell in Cell::all(SIZE) {
        if cell.col == 0 {
            text.push(' ');
        }
        text.push(match board.tile(cell) {
            Tile::Well => 'W',
            Tile::Village => 'V',
            Tile::Ground => '.',
            Tile::Canal => '~',
            Tile::Obstacle => '#',
        });
    }
    text
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_boards_are_unchanged() {
    let (mut levels, mut days) = (0, 0);
    for line in include_str!("path.txt").lines() {
        let (request, expected) = line.split_once(": ").unwrap();
        let board = if let Some((number, seed)) = request.split_once(' ') {
            levels += 1;
            Board::new(Level::new(number.parse().unwrap(), seed.parse().unwrap()).unwrap())
        } else {
            days += 1;
            Board::daily(Date::parse(request).unwrap())
        };
        assert_eq!(describe(&board), expected, "{request}");
    }
    assert!(levels >= 50 && days >= 7);
}
