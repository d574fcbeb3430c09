//! What the grid's taps, drags and keys mean in Water Path.

use game_core::Cell;
use game_core::path::{Action, Attempt, SIZE, Tile};

use super::{look, words};
use crate::i18n::t;
use crate::play::Table;
use crate::widgets::grid::{Input, ask};

pub fn handle(table: Table<Attempt>, input: Input) -> bool {
    let act = |action| _ = table.act(action);
    match input {
        Input::Choose(cell) => act(Action::Choose(cell)),
        Input::Stroke(side) => act(Action::Stroke(side)),
        Input::DragStart(cell) => return start_drag(table, cell),
        Input::Drag(cell) => act(Action::DragTo(cell)),
        Input::DragEnd => act(Action::EndDrag),
        Input::Key('s', _) => table.submit(),
        Input::Key(letter, shift) => return question(table, letter, shift),
        Input::Context(_) | Input::Escape | Input::Delete => return false,
    }
    true
}

fn start_drag(table: Table<Attempt>, cell: Cell) -> bool {
    let can_start = table.game().can_start_drag(cell);
    if can_start {
        table.act(Action::DragTo(cell));
    } else {
        table.refuse(words::misplaced_drag(&table.game()), Some(cell));
    }
    can_start
}

/// Answers a question about the board, or moves about it.
fn question(table: Table<Attempt>, letter: char, backwards: bool) -> bool {
    let (grid, attempt) = (table.grid, table.game());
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
        table.status.say(answer);
    }
    true
}
