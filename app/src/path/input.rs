//! What the grid's taps, drags and keys mean in Water Path.

use game_core::Cell;
use game_core::path::{Action, SIZE, Tile};
use leptos::prelude::*;

use super::look::{self, PathLook};
use super::play::Play;
use crate::grid::{self, Input};
use crate::words::{common, help, path as words};

pub fn handle(play: Play, input: Input) -> bool {
    play.act(match input {
        Input::Choose(cell) => Action::Choose(cell),
        Input::Stroke(side) => Action::Stroke(side),
        Input::Drag(cell) => Action::DragTo(cell),
        Input::DragEnd => Action::EndDrag,
        Input::Key(letter, shift) => return untrack(|| key(play, letter, shift)),
        Input::Context(_) => return false,
    });
    true
}

fn key(play: Play, letter: char, shift: bool) -> bool {
    let (app, cursor) = (play.app, play.grid.cursor());
    let attempt = play.attempt(Clone::clone);
    let looks: Vec<PathLook> = look::looks(&attempt);
    let describe = |cell: Cell| looks[cell.index(SIZE)].summary();
    let jump = |cell: Option<Cell>, missing: &str| match cell {
        Some(cell) if cell == cursor => app.voice.say(&format!("{cell}, {}.", describe(cell))),
        Some(cell) => play.grid.focus(cell),
        None => app.voice.say(missing),
    };
    match letter {
        'z' => play.act(Action::Undo),
        'y' => play.act(Action::Redo),
        's' if attempt.won().is_some() => play.show_ending(),
        's' => play.act(Action::Submit),
        'h' if play.session.read().costs_a_life(Action::Hint) => {
            app.dialogs
                .confirm(&words::BUY_HINT, move || play.act(Action::Hint));
        }
        'h' => play.act(Action::Hint),
        'w' => app.voice.say(&words::whereabouts(&attempt)),
        'e' => jump(attempt.path().last().copied(), words::NO_PATH),
        'j' => {
            let is_canal = |cell| attempt.board().tile(cell) == Tile::Canal;
            jump(
                grid::next_cell(cursor, SIZE, shift, &is_canal),
                words::NO_CANAL,
            );
        }
        'n' => app.voice.say(&common::neighbours(&|side| {
            (cursor.step(side, SIZE)).map_or_else(|| words::EDGE.to_owned(), describe)
        })),
        'r' | 'c' => {
            let mut cells = grid::line_through(cursor, SIZE, letter == 'r');
            app.voice.say(&common::line(&mut cells, &describe));
        }
        '?' => app.dialogs.explain(common::KEYS, help::PATH_KEYS),
        _ => return false,
    }
    true
}
