//! Gauges on paper.

use game_core::gauges::{Board, Gauge};
use leptos::prelude::*;

use crate::art::relief::{Coast, Fill, GaugeMark, Key, Legend, Marks, ReliefPicture};
use crate::i18n::{phrases, t};

const LEGEND: &[Key] = &[
    Key::Gauge,
    Key::Gold,
    Key::Dry,
    Key::Mist,
    Key::Level,
    Key::Sea,
    Key::Wall,
];

/// The board, blank or with its springs and their rivers.
pub fn picture(board: &Board, is_solved: bool) -> AnyView {
    let hollow = |Gauge { cell, reading }| GaugeMark {
        cell,
        reading,
        fill: Fill::Short,
    };
    let marks = Marks {
        coast: board.setup().gold().map_or(Coast::Mist, Coast::Gold),
        gauges: board.setup().gauges().map(hollow).collect(),
        springs: if is_solved {
            board.springs().to_vec()
        } else {
            Vec::new()
        },
        ..Marks::default()
    };
    view! { <ReliefPicture terrain=board.terrain().clone() marks heights=true rulers=true /> }
        .into_any()
}

pub fn answer(board: &Board) -> String {
    let cells = phrases::cell_list(board.springs(), usize::MAX);
    t!(pack_answer_springs, count = board.springs().len(), cells)
}

pub fn legend() -> AnyView {
    view! { <Legend keys=LEGEND /> }.into_any()
}
