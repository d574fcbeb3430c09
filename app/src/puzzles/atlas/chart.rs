//! An island's picture: its relief, the rivers of its solved boards, and a scale bar.

use game_core::atlas::{Island, Stop};
use leptos::prelude::*;

use crate::art::Still;
use crate::i18n::t;
use crate::puzzles::atlas::words;
use art::relief::{self, Marks};
use art::{Style, View};

/// The lengths that a scale bar may stand for, longest first.
const ROUND_KILOMETRES: [u16; 6] = [500, 200, 100, 50, 20, 10];

#[component]
pub fn Chart(island: Island, solved: Vec<Stop>) -> impl IntoView {
    let (relief, across) = (island.relief(), island.kilometres());
    let mut springs = Vec::new();
    for spring in solved.iter().flat_map(|&stop| stop.springs_on_relief()) {
        if !springs.contains(&spring) {
            springs.push(spring);
        }
    }
    let (island, kilometres) = (words::island(island), u32::from(across));
    let name = match solved.is_empty() {
        true => t!(atlas_map, island, kilometres),
        false => t!(atlas_map_watered, island, kilometres),
    };
    let marks = Marks {
        springs,
        ..Marks::default()
    };
    let bar = ROUND_KILOMETRES.into_iter().find(|&km| km <= across / 3);
    let bar = u32::from(bar.unwrap_or(across));
    view! {
        <div
            role="img"
            class="chart"
            aria-label=name
            style=("--cells", relief.size().to_string())
            style=("--share", format!("calc({bar} / {across})"))
        >
            <Still svg=relief::scene(&relief, &marks, View::HEIGHTS).still(Style::Thumbnail) />
            <span class="scale-bar">{t!(atlas_scale, kilometres = bar)}</span>
        </div>
    }
}
