//! Released packs never change, and are the same natively and in a browser.
//!
//! Each line of the data is a pack's code, a colon, how it is laid out, and then the link of each
//! of its boards. The puzzles' own golden tests pin what those links give.

use game_core::pack::Pack;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn golden_packs_are_unchanged() {
    let lines = include_str!("pack.txt").lines();
    assert!(lines.clone().count() >= 24);
    for line in lines {
        let (code, expected) = line.split_once(": ").unwrap();
        let pack = Pack::from_code(code).unwrap();
        assert_eq!(pack.code(), code);
        let entries = pack.contents.make(|_| ()).finish();
        let links = Vec::from_iter(entries.iter().map(|entry| entry.source.query())).join(" ");
        let (per_page, answers) = (pack.layout.boards(), pack.has_answers);
        assert_eq!(format!("{per_page} {answers} {links}"), expected, "{code}");
    }
}
