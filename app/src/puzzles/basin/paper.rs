//! Basin on paper.

use game_core::basin::Board;
use leptos::prelude::*;

use crate::art::relief::{Coast, Key, Legend, Marks, ReliefPicture};
use crate::i18n::{phrases, t};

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
