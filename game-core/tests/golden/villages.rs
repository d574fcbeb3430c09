//! Released Villages boards never change, and are the same natively and in a browser.
//!
//! Each line of the data is a request as the inspector reads it, a colon, and then the code, the
//! grade, par and the rows.

use game_core::Date;
use game_core::villages::{Board, Config};

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_boards_are_unchanged() {
    let (mut codes, mut days) = (0, 0);
    for line in include_str!("villages.txt").lines() {
        let (request, expected) = line.split_once(": ").unwrap();
        let config = if let Some(date) = Date::parse(request) {
            days += 1;
            Config::daily(date)
        } else {
            codes += 1;
            Config::from_code(request).unwrap()
        };
        let board = Board::generate(config).finish();
        let grade = format!("{:?}", config.grade()).to_lowercase();
        let rows = board.setup().rows().join(" ");
        let found = format!("{} {grade} {} {rows}", config.code(), board.par());
        assert_eq!(found, expected, "{request}");
    }
    assert!(codes >= 50 && days >= 14);
}
