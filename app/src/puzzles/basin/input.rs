//! What the grid's taps, drags and keys mean in Basin.

use game_core::Cell;
use game_core::basin::{Action, Game};

use super::{look, questions};
use crate::i18n::t;
use crate::play::Table;
use crate::play::tools::Marking;
use crate::widgets::grid::Input;

/// Says whether `input` meant anything.
pub fn handle(table: Table<Game>, input: Input) -> bool {
    let game = table.game();
    let mark = |marking| {
        table.act(match marking {
            Marking::Write(cell, ink) => Action::Write(cell, ink),
            Marking::StartStroke(cell, ink) => Action::StartStroke(cell, ink),
            Marking::ContinueStroke(cell) => Action::ContinueStroke(cell),
        })
    };
    if let Some(meant) = table
        .marker
        .handle(input, game.ink(table.grid.cursor()), mark)
    {
        return meant;
    }
    match input {
        Input::Choose(cell) => pour(table, &game, cell),
        Input::Escape if game.preview().is_some() || game.asked().is_some() => {
            table.act(Action::Dismiss);
        }
        Input::Escape if table.hand().is_some() => {
            table.set_hand(None);
            table.status.clear();
        }
        Input::Key(letter, shift) => {
            let looks = look::looks(&game, table.hand());
            return questions::ask(table, &game, &looks, letter, shift);
        }
        _ => return false,
    }
    true
}

/// No spring is on the shore, so choosing gold asks about it instead.
fn pour(table: Table<Game>, game: &Game, cell: Cell) {
    let is_free = game.board().terrain().is_inland(cell) && !game.locked().contains(&cell);
    if game.board().is_gold(cell) {
        table.act(Action::Ask(cell));
    } else if is_free && table.saves.settings().two_tap_pour && table.hand() != Some(cell) {
        table.set_hand(Some(cell));
        table.status.say(t!(basin_armed, cell));
    } else {
        table.act(Action::Tap(cell));
    }
}
