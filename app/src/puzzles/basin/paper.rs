//! Basin on paper.

use game_core::basin::{Action, Board, Config, Game};
use leptos::prelude::*;

use super::table::Table;
use crate::art::relief::{Coast, Key, Legend, Marks, ReliefPicture};
use crate::i18n::{phrases, t};
use crate::play::panel::PrintCaption;
use crate::play::tools::{Printing, Terms};

/// The board, blank or with its springs and their rivers.
pub fn picture(board: &Board, is_solved: bool) -> AnyView {
    let marks = Marks {
        coast: Coast::Gold(board.target().to_vec()),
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
    let (count, cells) = (
        board.springs().len(),
        phrases::cell_list(board.springs(), usize::MAX),
    );
    match board.is_unique() {
        true => t!(pack_answer_springs, count, cells),
        false => t!(pack_answer_one_of_several, cells),
    }
}

pub fn legend() -> AnyView {
    view! { <Legend keys=&[Key::Gold, Key::Dry, Key::Level, Key::Sea, Key::Wall] /> }.into_any()
}

/// What is printed besides the map.
#[component]
pub(super) fn Printout(table: Table) -> impl IntoView {
    let play = table.play;
    let goal = Signal::derive(move || {
        play.board(|board| t!(basin_caption, count = board.springs().len()))
    });
    let code = Signal::derive(move || {
        play.board(|board| board.config().map(Config::code).unwrap_or_default())
    });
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
