//! Phrases about cells that every puzzle uses.

use game_core::puzzle::Finish;
use game_core::{Cell, Side};

use super::{format, t};

pub fn side(side: Side) -> String {
    match side {
        Side::North => t!(common_north),
        Side::East => t!(common_east),
        Side::South => t!(common_south),
        Side::West => t!(common_west),
    }
}

/// The names of `cells`, cut short after `most`: "A1, B1 and 4 more".
pub fn cell_list(cells: &[Cell], most: usize) -> String {
    // "And 1 more" is no shorter than the cell's name.
    let is_cut = cells.len() > most.saturating_add(1);
    let shown = if is_cut { &cells[..most] } else { cells };
    let rest = is_cut.then(|| t!(common_more_cells, count = cells.len() - most));
    format::list(shown.iter().map(Cell::to_string).chain(rest))
}

/// "C1 to F1", or "C1" alone.
pub fn span(from: Cell, to: Cell) -> String {
    match from == to {
        true => from.to_string(),
        false => t!(common_span, from, to),
    }
}

/// "★★☆".
pub fn stars_seen(stars: u8) -> String {
    (0..3)
        .map(|star| if star < stars { '★' } else { '☆' })
        .collect()
}

/// "3 of 3 stars" or "9 drops".
pub fn score(finish: Finish) -> String {
    match finish.stars {
        Some(stars) => t!(common_stars, stars),
        None => t!(pages_drops, drops = finish.drops.unwrap_or_default()),
    }
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn lists_are_cut_short_only_when_that_saves_words() {
        let cells: Vec<Cell> = Cell::all(2).collect();
        assert_eq!(cell_list(&cells, 3), "A1, B1, A2 and B2");
        assert_eq!(cell_list(&cells, 2), "A1, B1 and 2 more");
        assert_eq!(cell_list(&cells[..1], 2), "A1");
    }
}
