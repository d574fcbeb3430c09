//! Released Basin boards never change, and are the same natively and in a browser.
//!
//! Each line of the data is a code or a date, a colon, and then the code, its six settings, the
//! grade, the springs, and a hash of the heights and the target.

use game_core::basin::{Axis, Board, Config};
use game_core::{Cell, Date};

fn describe(board: &Board) -> String {
    let config = board.config().unwrap();
    let settings = Axis::ALL.map(|axis| config.get(axis).to_string()).join(",");
    let grade = board.grade().map_or("Several".into(), |g| format!("{g:?}"));
    let springs = Vec::from_iter(board.springs().iter().map(Cell::to_string)).join(",");
    // FNV-1a, with one byte for each cell.
    let hash = Cell::all(board.size()).fold(0xCBF2_9CE4_8422_2325, |hash: u64, cell| {
        let byte = u64::from(board.height(cell)) * 2 + u64::from(board.is_gold(cell));
        (hash ^ byte).wrapping_mul(0x100_0000_01B3)
    });
    format!("{} {settings} {grade} {springs} {hash:016x}", config.code())
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn codes_and_dates_give_their_golden_boards() {
    let (mut codes, mut dates) = (0, 0);
    for line in include_str!("basin.txt").lines() {
        let (request, golden) = line.split_once(": ").unwrap();
        let job = if let Some(date) = Date::parse(request) {
            dates += 1;
            Board::daily(date)
        } else {
            codes += 1;
            Board::generate(Config::from_code(request).unwrap())
        };
        assert_eq!(describe(&job.finish()), golden, "{request}");
    }
    assert!(codes >= 200 && dates >= 28);
}
