//! Villages on paper.

use game_core::villages::{Action, Board, Config, Game, Tile};
use leptos::prelude::*;

use super::help::meaning;
use super::picture::{plot, plots};
use super::table::Table;
use crate::art::landscape::{Paper, PaperLegend};
use crate::i18n::{phrases, t};
use crate::play::panel::PrintCaption;
use crate::play::tools::{Printing, Terms};

/// The board, blank or with a network at par.
pub fn picture(board: &Board, is_solved: bool) -> AnyView {
    let dug = if is_solved {
        board.par_network()
    } else {
        Vec::new()
    };
    view! { <Paper plots=plots(board.setup()) dug /> }.into_any()
}

pub fn answer(board: &Board) -> String {
    let cells = phrases::cell_list(&board.par_network(), usize::MAX);
    t!(pack_answer_network, par = board.par(), cells)
}

pub fn legend() -> AnyView {
    let meanings = Tile::ALL.map(|tile| (plot(tile), meaning(tile))).to_vec();
    view! { <PaperLegend meanings /> }.into_any()
}

/// What is printed in place of the cells: the board with no move on it.
#[component]
pub(super) fn Printout(table: Table) -> impl IntoView {
    let play = table.play;
    let goal =
        Signal::derive(move || play.board(|board| t!(villages_rules_paper, par = board.par())));
    let code = Signal::derive(move || {
        play.board(|board| board.config().map(Config::code).unwrap_or_default())
    });
    let terms = |game: &Game| {
        let has_reached_par = game
            .best()
            .is_some_and(|best| best.drops == game.board().par());
        match has_reached_par || game.answer().is_some() {
            true => Terms::Free,
            false => Terms::Costs(t!(pack_single_gives_up_par)),
        }
    };
    let solved = move || {
        play.board(|board| {
            Some(view! { {picture(board, true)} <PrintCaption goal=answer(board) code /> })
        })
    };
    view! {
        {move || play.board(|board| Some(picture(board, false)))}
        <PrintCaption goal code>{legend()}</PrintCaption>
        <Printing
            frame=table.frame
            terms=Signal::derive(move || play.read(terms))
            on_pay=move || table.act(Action::GiveUp)
            answer=solved
        />
    }
}
