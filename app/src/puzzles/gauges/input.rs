//! What the grid's taps, drags and keys mean in Gauges.

use super::{look, questions};
use crate::play::Table;
use crate::play::tools::Marking;
use crate::widgets::grid::Input;
use game_core::gauges::{Action, Game};

/// Says whether `input` meant anything.
pub fn handle(table: Table<Game>, input: Input) -> bool {
    let game = table.game();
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
        Input::Key('e', _) => act(Action::CrossOutDryLand),
        Input::Key('a', _) => act(Action::FollowHint),
        Input::Key(letter, shift) => {
            let looks = look::looks(&game, true);
            return questions::ask(table, &game, &looks, letter, shift);
        }
        _ => return false,
    }
    true
}
