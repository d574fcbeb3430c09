//! Gauges in words.

pub mod board;
pub mod clue;
pub mod hint;
pub mod moves;

use game_core::Cell;

use crate::i18n::{format, phrases, t};

/// Those of `sentences` that there are, one after another.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Cells in reading order as runs along the rows, cut short after `most` runs: "B2 to D2 and C3".
pub fn runs(cells: &[Cell], most: usize) -> String {
    let runs = Vec::from_iter(cells.chunk_by(|a, b| a.row == b.row && a.col + 1 == b.col));
    let is_cut = runs.len() > most.saturating_add(1);
    let (shown, rest) = runs.split_at(if is_cut { most } else { runs.len() });
    let more = is_cut.then(|| t!(common_more_cells, count = rest.concat().len()));
    let spans = shown
        .iter()
        .map(|run| phrases::span(run[0], run[run.len() - 1]));
    format::list(spans.chain(more))
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn runs_end_with_their_row_and_count_what_is_cut() {
        let cells = ["B2", "C2", "D2", "E3", "B4", "C4"].map(|name| Cell::parse(name).unwrap());
        assert_eq!(runs(&cells, 2), "B2 to D2, E3 and B4 to C4");
        assert_eq!(runs(&cells, 1), "B2 to D2 and 3 more");
    }
}
