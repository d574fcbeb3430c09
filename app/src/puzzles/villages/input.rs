//! What taps, drags and keys mean.

use game_core::puzzle::Puzzle;
use game_core::villages::{Action, Game, Refusal, Tile, Work};
use game_core::{Cell, Side};

use super::look::looks;
use super::words;
use crate::i18n::t;
use crate::play::{Table, Told};
use crate::widgets::grid::{Input, ask};

/// A stroke in progress, by pointer or by keys.
#[derive(Clone, Copy, PartialEq)]
pub struct Stroke {
    /// Not known until its first step.
    work: Option<Work>,
    end: Cell,
}

/// Answers an input, and says whether it meant anything.
pub fn handle(table: Table<Game>, input: Input) -> bool {
    let game = table.game();
    let cursor = table.grid.cursor();
    match input {
        Input::Choose(cell) => _ = table.act(Action::Toggle(cell)),
        Input::Delete if game.is_dug(cursor) => _ = table.act(Action::Toggle(cursor)),
        Input::Delete => table.status.refuse(t!(villages_not_dug, cell = cursor)),
        Input::DragStart(_) | Input::Stroke(_) if game.is_over() => return false,
        Input::DragStart(cell) => begin_stroke(table, cell, None),
        // A drag that has reached par may run on a little.
        Input::Drag(_) if game.is_over() => {}
        Input::Drag(cell) => extend_stroke(table, &game, cell),
        Input::DragEnd => end_stroke(table),
        Input::Stroke(side) => dig_towards(table, &game, side),
        Input::Key(letter, backwards) => return press(table, &game, letter, backwards),
        Input::Context(_) | Input::Escape => return false,
    }
    true
}

fn begin_stroke(table: Table<Game>, end: Cell, work: Option<Work>) {
    end_stroke(table);
    table.set_hand(Some(Stroke { work, end }));
}

fn extend_stroke(table: Table<Game>, game: &Game, end: Cell) {
    if let Some(Stroke { work, end: from }) = table.hand() {
        let work = work.unwrap_or_else(|| game.work_of_drag(from, end));
        table.set_hand(Some(Stroke {
            work: Some(work),
            end,
        }));
        table.act(Action::Stroke(work, [from, end]));
    }
}

fn end_stroke(table: Table<Game>) {
    if table.hand().is_some() {
        table.set_hand(None);
        table.act(Action::EndStroke);
    }
}

fn dig_towards(table: Table<Game>, game: &Game, side: Side) {
    let (from, setup) = (table.grid.cursor(), game.board().setup());
    let Some(next) = from.step(side, setup.size()) else {
        return table.status.refuse(t!(villages_edge));
    };
    if setup.tile(next) == Tile::Obstacle {
        return Game::refused(table, Refusal::CannotDig(next, Tile::Obstacle));
    }
    if table.hand().is_none_or(|stroke| stroke.end != from) {
        begin_stroke(table, from, Some(Work::Dig));
    }
    table.grid.focus(next);
    extend_stroke(table, game, next);
}

fn press(table: Table<Game>, game: &Game, letter: char, backwards: bool) -> bool {
    let (grid, setup) = (table.grid, game.board().setup());
    let say = |words| table.status.say(words);
    let jump = |cells: Vec<Cell>, missing: fn() -> String| {
        let next = ask::next_cell(grid.cursor(), setup.size(), backwards, |cell| {
            cells.contains(&cell)
        });
        grid.jump(next, missing).into_iter().for_each(say);
    };
    let is_canal = |&cell: &Cell| setup.tile(cell) == Tile::Canal;
    let marked = || game.answer().unwrap_or_else(|| game.hinted_cells());
    match letter {
        's' if game.is_over() => table.frame.celebrate(),
        's' => _ = table.act(Action::Finish),
        'k' => _ = table.act(Action::Keep),
        'b' => _ = table.act(Action::Return),
        'v' => jump(game.dry_villages(), || t!(villages_all_watered)),
        'o' => jump(vec![setup.well()], String::new),
        'd' => jump(game.dug(), || t!(villages_nothing_dug)),
        'j' => jump(Cell::all(setup.size()).filter(is_canal).collect(), || {
            t!(villages_no_canal)
        }),
        'a' => jump(marked(), || t!(villages_no_mark)),
        'w' => say(words::summary(game)),
        'l' => say(words::places(game)),
        _ => {
            let looks = looks(game);
            let describe = |cell: Cell| looks[cell.index(setup.size())].describe();
            return ask::answer(letter, grid, describe).map(say).is_some();
        }
    }
    true
}
