//! Basin on paper.

use game_core::basin::Board;
use leptos::prelude::*;

use crate::art::Legend;
use crate::i18n::{phrases, t};
use art::relief::Key;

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
