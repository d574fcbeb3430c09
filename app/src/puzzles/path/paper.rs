//! Water Path on paper.

use game_core::path::{Action, Board};
use leptos::prelude::*;

use super::board::plots;
use super::play::PathPlay;
use super::words;
use crate::art::landscape::{Paper, PaperLegend, Plot};
use crate::i18n::t;
use crate::play::panel::PrintCaption;
use crate::play::tools::{Printing, Terms};
use crate::state::Saves;

/// The board, blank or with a cheapest route.
pub fn picture(board: &Board, is_solved: bool) -> AnyView {
    let route = if is_solved {
        board.cheapest_route()
    } else {
        Vec::new()
    };
    view! { <Paper plots=plots(board) route /> }.into_any()
}

pub fn answer(board: &Board) -> String {
    let directions = words::directions(&board.cheapest_route());
    t!(pack_answer_route, best = board.best(), directions)
}

pub fn legend() -> AnyView {
    let meanings = vec![
        (Plot::Well, t!(pack_key_well)),
        (Plot::Village, t!(pack_key_village)),
        (Plot::Canal, t!(villages_legend_canal)),
        (Plot::Ground, t!(villages_legend_ground)),
        (Plot::Obstacle, t!(pack_key_obstacle)),
    ];
    view! { <PaperLegend meanings /> }.into_any()
}

/// What is printed in place of the cells: the board with no path on it.
#[component]
pub(super) fn Printout(play: PathPlay) -> impl IntoView {
    let saves = Saves::get();
    let board = Memo::new(move |_| play.attempt.read().board().clone());
    let goal = move || {
        let budget = t!(pack_goal_budget, budget = board.read().budget());
        [t!(pack_rules_path), budget].join(" ")
    };
    let solved = move || {
        let board = board.read();
        view! { {picture(&board, true)} <PrintCaption goal=answer(&board) code=String::new() /> }
    };
    view! {
        {move || picture(&board.read(), false)}
        <PrintCaption goal=Signal::derive(goal) code=String::new()>{legend()}</PrintCaption>
        <Printing
            frame=play.frame
            terms=Signal::derive(move || terms(play, saves))
            on_pay=move || play.act(Action::Hint)
            answer=solved
        />
    }
}

/// There is no Give Up here, so a board whose result counts keeps its answer until it is won.
fn terms(play: PathPlay, saves: Saves) -> Terms {
    let (attempt, single) = (play.attempt.read(), play.game.single());
    let was_won = play.is_won() || single.is_some_and(|single| single.result().is_some());
    if saves.with(|store, _| store.guards(attempt.board())) {
        Terms::Withheld(t!(path_route_withheld))
    } else if was_won || play.game.is_run() {
        // A run that does not guard its board has won it, or is over.
        Terms::Free
    } else if single.is_some_and(|single| single.daily().is_some()) {
        Terms::Withheld(t!(pack_single_daily_path))
    } else if attempt.hints() > 0 || attempt.is_cheapest() {
        Terms::Free
    } else {
        Terms::Costs(t!(pack_single_hint))
    }
}
