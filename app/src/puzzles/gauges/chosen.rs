//! The key to the chosen clues, which stands above the map.

use art::Style;
use art::relief::Key;
use game_core::gauges::{Clue, Fill, Game};
use leptos::prelude::*;

use crate::art::Still;
use crate::i18n::t;

/// Each emblem, as the slots of its [`Key::Lit`], and its words.
pub fn entries(game: &Game) -> Vec<(u8, String)> {
    let entry = |&(slot, clue): &(usize, Clue)| {
        let (cell, placed) = (clue.cell()?, game.springs_above(clue).len());
        let count = placed.abs_diff(clue.asks().into());
        let words = match game.fill(clue) {
            Fill::Short if clue.is_exact() => t!(map_chosen_short, cell, count),
            Fill::Short => t!(map_chosen_gold, cell),
            Fill::Met => t!(map_chosen_met, cell),
            Fill::Over => t!(map_chosen_over, cell, count),
        };
        Some((1 << slot, words))
    };
    game.pins().iter().filter_map(entry).collect()
}

pub fn view(entries: Vec<(u8, String)>) -> impl IntoView {
    let entry = |(slots, words): (u8, String)| {
        let svg = Key::Lit(slots).swatch(Style::Screen);
        view! { <span class="chosen"><Still class="swatch" svg /> {words}</span> }
    };
    entries.into_iter().map(entry).collect_view()
}
