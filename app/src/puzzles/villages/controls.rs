//! The figures above the board, and the buttons below it.

use game_core::puzzle::Puzzle;
use game_core::villages::{Action, Game};
use leptos::prelude::*;

use super::table::Table;
use crate::i18n::t;
use crate::play::Timer;
use crate::play::tools::MoveRow;
use crate::widgets::{Button, Icon, Stars, Text};

#[component]
pub fn Tally(table: Table) -> impl IntoView {
    let play = table.play;
    let drops = move || play.read(|game| t!(villages_drops, drops = game.drops()));
    let par = move || play.board(|board| t!(villages_par, par = board.par()));
    let watered = |game: &Game| {
        let count = game.board().setup().villages().len();
        t!(
            villages_watered,
            watered = count - game.dry_villages().len(),
            count
        )
    };
    let stars = Memo::new(move |_| play.read(|game| game.finish()?.stars).unwrap_or(0));
    view! {
        <Text text=drops attr:class="lead" />
        <Text text=par />
        <Text text=move || play.read(watered) />
        <Stars count=stars />
        <Timer play />
    }
}

/// Undo, Redo, Finish and Hint, or the way on once par is reached.
#[component]
pub fn Buttons(table: Table, onward: ViewFn) -> impl IntoView {
    let play = table.play;
    let is_at_par = Memo::new(move |_| play.read(Game::is_at_par));
    let is_unfinished = Signal::derive(move || play.read(|game| game.best().is_none()));
    let finish = move || table.finish();
    let moves = move || {
        view! {
            <MoveRow
                can_undo=Signal::derive(move || play.read(Game::can_undo))
                can_redo=Signal::derive(move || play.read(Game::can_redo))
                on_undo=move || table.act(Action::Undo)
                on_redo=move || table.act(Action::Redo)
                on_hint=move || table.act(Action::Hint)
            >
                <Button
                    label=t!(villages_finish)
                    icon=Icon::DONE
                    class="villages-finish"
                    disabled=is_unfinished
                    on_press=finish
                />
            </MoveRow>
        }
    };
    view! {
        <Show when=move || is_at_par.get() fallback=moves>
            <div class="toolbar" hidden=move || table.frame.has_result()>
                <Button label=t!(villages_result) on_press=move || table.frame.show_result() />
                {onward.run()}
            </div>
        </Show>
    }
}
