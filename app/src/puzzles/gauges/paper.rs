//! Gauges on paper.

use game_core::gauges::{Action, Board, Game, Gauge};
use leptos::prelude::*;

use super::table::Table;
use super::words;
use crate::art::relief::{Coast, Fill, GaugeMark, Key, Legend, Marks, ReliefPicture};
use crate::i18n::{phrases, t};
use crate::play::panel::PrintCaption;
use crate::play::tools::{Printing, Terms};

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

/// What is printed besides the map.
#[component]
pub(super) fn Printout(table: Table) -> impl IntoView {
    let play = table.play;
    let goal = Signal::derive(move || play.board(|board| words::board::caption(board)));
    let code = move || play.board(|board| board.code().map(|code| code.to_string()));
    let code = Signal::derive(move || code().unwrap_or_default());
    let terms = |game: &Game| match game.stars().is_some() || game.gave_up() {
        true => Terms::Free,
        false => Terms::Costs(t!(pack_single_gives_up)),
    };
    let solved = move || {
        play.board(|board| {
            Some(view! { {picture(board, true)} <PrintCaption goal=answer(board) code /> })
        })
    };
    view! {
        <PrintCaption goal code>{legend()}</PrintCaption>
        <Printing
            frame=table.frame
            terms=Signal::derive(move || play.read(terms))
            on_pay=move || _ = table.act(Action::GiveUp)
            answer=solved
        />
    }
}
