//! What the grid's taps, drags and keys mean in Water Path.

use game_core::Cell;
use game_core::path::{Action, SIZE, Tile};
use leptos::prelude::*;

use super::play::PathPlay;
use super::{look, words};
use crate::i18n::t;
use crate::play::Sheet;
use crate::widgets::grid::{Input, ask};

pub fn handle(play: PathPlay, input: Input) -> bool {
    match input {
        Input::Choose(cell) => play.act(Action::Choose(cell)),
        Input::Stroke(side) => play.act(Action::Stroke(side)),
        Input::DragStart(cell) => return start_drag(play, cell),
        Input::Drag(cell) => play.act(Action::DragTo(cell)),
        Input::DragEnd => play.act(Action::EndDrag),
        Input::Key('z', _) => play.act(Action::Undo),
        Input::Key('y', _) => play.act(Action::Redo),
        Input::Key('s', _) => play.submit(),
        Input::Key('h', _) => play.hint(),
        Input::Key('?', _) => play.frame.open(Sheet::Keys),
        Input::Key(letter, shift) => return question(play, letter, shift),
        Input::Context(_) | Input::Escape | Input::Delete => return false,
    }
    true
}

fn start_drag(play: PathPlay, cell: Cell) -> bool {
    let can_start = play.attempt.read().can_start_drag(cell);
    if can_start {
        play.act(Action::DragTo(cell));
    } else {
        play.refuse(play.attempt.with(words::misplaced_drag), Some(cell));
    }
    can_start
}

/// Answers a question about the board, or moves about it.
fn question(play: PathPlay, letter: char, backwards: bool) -> bool {
    let (grid, attempt) = (play.grid, play.attempt.get());
    let answer = match letter {
        'w' => Some(words::whereabouts(&attempt)),
        'e' => grid.jump(attempt.path().last().copied(), || t!(path_no_path)),
        'j' => {
            let is_canal = |cell| attempt.board().tile(cell) == Tile::Canal;
            let next = ask::next_cell(grid.cursor(), SIZE, backwards, is_canal);
            grid.jump(next, || t!(path_no_canal))
        }
        'r' | 'c' | 'n' => ask::answer(letter, grid, |cell| look::summary(&attempt, cell)),
        _ => return false,
    };
    if let Some(answer) = answer {
        play.status.say(answer);
    }
    true
}
