//! What the grid's taps, drags and keys mean in Basin.

use game_core::basin::{Action, Colour, Game, Ink};
use game_core::{Cell, Side};
use leptos::prelude::*;

use super::look::BasinLook;
use super::questions;
use super::table::Table;
use crate::i18n::t;
use crate::play::Sheet;
use crate::play::tools;
use crate::widgets::grid::Input;

/// Says whether `input` meant anything.
pub fn handle(table: Table, looks: Memo<Vec<BasinLook>>, input: Input) -> bool {
    let Some(game) = table.play.game() else {
        return false;
    };
    let (cursor, tool) = (table.grid.cursor(), table.tools.ink());
    let marker = tool.unwrap_or(Ink::RuledOut);
    let act = |action| _ = table.act(action);
    match input {
        Input::Choose(cell) => match tool {
            Some(ink) => act(Action::Write(cell, ink)),
            None => pour(table, &game, cell),
        },
        Input::Context(cell) => act(Action::Write(cell, marker)),
        Input::DragStart(cell) => {
            return tool.is_some_and(|ink| table.act(Action::StartStroke(cell, ink)));
        }
        Input::Drag(cell) => act(Action::ContinueStroke(cell)),
        Input::DragEnd => {
            tell_stroke(table);
            table.stroke.set_value(None);
        }
        Input::Stroke(side) => return stroke_by_key(table, marker, side),
        Input::Escape if game.preview().is_some() || game.asked().is_some() => act(Action::Dismiss),
        Input::Escape => {
            return table
                .armed
                .write()
                .take()
                .inspect(|_| table.status.clear())
                .is_some();
        }
        Input::Delete => match game.ink(cursor) {
            Some(ink) => act(Action::Write(cursor, ink)),
            None => return false,
        },
        Input::Key('h', true) => table.repeat_hint(),
        Input::Key('?', _) => table.frame.open(Sheet::Keys),
        Input::Key(letter, shift) => match action_of(table, letter) {
            Some(action) => act(action),
            None => return questions::ask(table, &game, &looks.read(), letter, shift),
        },
    }
    true
}

fn action_of(table: Table, letter: char) -> Option<Action> {
    let write = |ink| Action::Write(table.grid.cursor(), ink);
    Some(match letter {
        'x' => write(Ink::RuledOut),
        'm' => write(table.tools.note()),
        '1' => write(Ink::Note(Colour::First)),
        '2' => write(Ink::Note(Colour::Second)),
        '3' => write(Ink::Note(Colour::Third)),
        'z' => Action::Undo,
        'y' => Action::Redo,
        'h' => Action::Hint,
        _ => return None,
    })
}

/// No spring is on the shore, so choosing gold asks about it instead.
fn pour(table: Table, game: &Game, cell: Cell) {
    let is_free = game.board().terrain().is_land(cell) && !game.locked().contains(&cell);
    if game.board().is_gold(cell) {
        table.act(Action::Ask(cell));
    } else if is_free && table.takes_two_taps.get() && table.armed.get() != Some(cell) {
        table.armed.set(Some(cell));
        table.status.say(t!(basin_armed, cell));
    } else {
        table.act(Action::Tap(cell));
    }
}

/// Marks the cell with focus and its neighbour, as part of the stroke that led there if one did.
fn stroke_by_key(table: Table, ink: Ink, side: Side) -> bool {
    let from = table.grid.cursor();
    let Some(to) = from.step(side, table.grid.size()) else {
        return false;
    };
    let under_way = table.stroke.get_value();
    let goes_on = under_way.is_some_and(|(stroke, end)| stroke.ink == ink && end == from);
    if (goes_on || table.act(Action::StartStroke(from, ink)))
        && table.act(Action::ContinueStroke(to))
    {
        table.grid.focus(to);
        tell_stroke(table);
    }
    true
}

fn tell_stroke(table: Table) {
    if let Some((stroke, _)) = table.stroke.get_value() {
        table.status.say(tools::words::stroked(stroke));
    }
}
