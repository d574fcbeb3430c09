//! What the grid's taps, drags and keys mean in Gauges.

use game_core::gauges::Action;
use leptos::prelude::*;

use super::look::GaugesLook;
use super::questions;
use super::table::Table;
use crate::play::Sheet;
use crate::play::tools::Marking;
use crate::widgets::grid::Input;

/// Says whether `input` meant anything.
pub fn handle(table: Table, looks: Memo<Vec<GaugesLook>>, input: Input) -> bool {
    let Some(game) = table.play.game() else {
        return false;
    };
    let cursor = table.grid.cursor();
    let mark = |marking| {
        table.act(match marking {
            Marking::Write(cell, ink) => Action::Write(cell, ink),
            Marking::StartStroke(cell, ink) => Action::StartStroke(cell, ink),
            Marking::ContinueStroke(cell) => Action::ContinueStroke(cell),
        })
    };
    // A clue takes no ink, so it can be chosen whichever tool is in hand.
    let is_on_clue = matches!(input, Input::Choose(c) if game.board().setup().clue_at(c).is_some());
    if !is_on_clue && let Some(meant) = table.marker.handle(input, game.ink(cursor), mark) {
        return meant;
    }
    let act = |action| _ = table.act(action);
    match input {
        Input::Choose(cell) => act(Action::Choose(cell)),
        Input::Delete if game.springs().contains(&cursor) => act(Action::Choose(cursor)),
        Input::Escape if !game.pins().is_empty() => act(Action::Unpin),
        Input::Key('z', _) => act(Action::Undo),
        Input::Key('y', _) => act(Action::Redo),
        Input::Key('e', _) => act(Action::CrossOutDryLand),
        Input::Key('a', _) => act(Action::FollowHint),
        Input::Key('h', false) => act(Action::Hint),
        Input::Key('h', true) => table.repeat_hint(),
        Input::Key('?', _) => table.frame.open(Sheet::Keys),
        Input::Key(letter, shift) => {
            return questions::ask(table, &game, &looks.read(), letter, shift);
        }
        _ => return false,
    }
    true
}
