//! Released Gauges boards never change, and are the same natively and in a browser.
//!
//! Each line of the data is a code or a date, a colon, and then the code, its six settings, the
//! grade or the tactic, the springs, the gauges, and a hash of the heights and the coast.

use game_core::basin::Axis;
use game_core::gauges::Board;
use game_core::{Cell, Date};

fn describe(board: &Board) -> String {
    let (code, setup) = (board.code().unwrap(), board.setup());
    let settings = Axis::ALL.map(|axis| code.config().get(axis).to_string());
    let weather = if setup.is_misty() { "mist" } else { "clear" };
    let springs = Vec::from_iter(board.springs().iter().map(Cell::to_string));
    let gauges = Vec::from_iter(setup.gauges().map(|g| format!("{}={}", g.cell, g.reading)));
    let gold = setup.gold().unwrap_or_default();
    let bytes = Vec::from_iter(
        Cell::all(board.terrain().size())
            .map(|cell| board.terrain().height(cell) as u8 * 2 + u8::from(gold.contains(&cell))),
    );
    let hash = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&bytes);
    let [settings, springs, gauges] = [&settings[..], &springs, &gauges].map(|list| list.join(","));
    let grade = match board.practises() {
        Some(tactic) => format!("{tactic:?}"),
        None => format!("{:?}", board.grade().unwrap()),
    };
    format!("{code} {settings} {grade} {weather} {springs} {gauges} {hash:08x}")
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn codes_and_dates_give_their_golden_boards() {
    let (mut codes, mut dates) = (0, 0);
    for line in include_str!("gauges.txt").lines() {
        let (request, golden) = line.split_once(": ").unwrap();
        let board = if let Some(date) = Date::parse(request) {
            dates += 1;
            Board::daily(date).finish()
        } else {
            codes += 1;
            Board::open(request.parse().unwrap()).finish().unwrap()
        };
        assert_eq!(describe(&board), golden, "{request}");
    }
    assert!(codes >= 150 && dates >= 28);
}
