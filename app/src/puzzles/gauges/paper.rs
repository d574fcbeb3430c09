//! Gauges on paper.

use game_core::gauges::Board;
use leptos::prelude::*;

use crate::art::Legend;
use crate::i18n::{phrases, t};
use art::relief::Key;

const LEGEND: &[Key] = &[
    Key::Gauge,
    Key::Gold,
    Key::Dry,
    Key::Mist,
    Key::Level,
    Key::Sea,
    Key::Wall,
];

pub fn answer(board: &Board) -> String {
    let cells = phrases::cell_list(board.springs(), usize::MAX);
    t!(pack_answer_springs, count = board.springs().len(), cells)
}

pub fn legend() -> AnyView {
    view! { <Legend keys=LEGEND /> }.into_any()
}
