//! What the grid's taps and keys mean in Basin.

use std::cmp::Ordering;

use game_core::basin::{Action, Game, Mark};
use game_core::{Cell, Side};
use leptos::prelude::*;

use super::look::BasinLook;
use super::play::Play;
use crate::grid::{self, Input};
use crate::words::{basin as words, basin_cells, common, help};

pub fn handle(play: Play, input: Input) -> bool {
    let cursor = play.grid.cursor();
    play.act(match (input, play.tool.get_untracked()) {
        (Input::Choose(cell), None) => Action::Tap(cell),
        (Input::Choose(cell), Some(mark)) => Action::Mark(cell, mark),
        (Input::Context(cell), tool) => Action::Mark(cell, tool.unwrap_or(Mark::RuledOut)),
        (Input::Key('x', _), _) => Action::Mark(cursor, Mark::RuledOut),
        (Input::Key('m', _), _) => Action::Mark(cursor, Mark::Maybe),
        (Input::Key('z', _), _) => Action::Undo,
        (Input::Key('y', _), _) => Action::Redo,
        (Input::Key('h', _), _) => Action::Hint,
        (Input::Key(letter, shift), _) => {
            return play
                .game()
                .is_some_and(|game| ask(play, &game, letter, shift));
        }
        _ => return false,
    });
    true
}

/// Answers a question about the board, or moves about it.
fn ask(play: Play, game: &Game, letter: char, backwards: bool) -> bool {
    let (voice, cursor, board) = (play.app.voice, play.grid.cursor(), game.board());
    let (size, looks) = (board.size(), play.looks());
    let look = |cell: Cell| &looks[cell.index(size)];
    let go = |cell: Option<Cell>, missing: &str| match cell {
        Some(cell) if cell == cursor => voice.say(&format!("{cell}, {}.", look(cell).summary())),
        Some(cell) => play.grid.focus(cell),
        None => voice.say(missing),
    };
    let jump = |wanted: fn(&BasinLook) -> bool, missing| {
        go(
            grid::next_cell(cursor, size, backwards, &|cell| wanted(look(cell))),
            missing,
        );
    };
    // The neighbour on land that lies furthest up, or down.
    let steepest = |sign: i32| {
        let rise =
            |cell: &Cell| sign * (i32::from(look(*cell).height) - i32::from(look(cursor).height));
        let neighbours = Side::ALL
            .into_iter()
            .filter_map(|side| cursor.step(side, size));
        neighbours
            .filter(|cell| !board.is_sea(*cell) && rise(cell) > 0)
            .max_by_key(rise)
    };
    let beside = |side| match cursor.step(side, size) {
        None if board.walls().has(side) => basin_cells::WALL.to_owned(),
        None => basin_cells::OCEAN.to_owned(),
        Some(cell) if board.is_sea(cell) => look(cell).summary(),
        Some(cell) => {
            let slope = match look(cell).height.cmp(&look(cursor).height) {
                Ordering::Greater => basin_cells::HIGHER,
                Ordering::Less => basin_cells::LOWER,
                Ordering::Equal => basin_cells::LEVEL,
            };
            [slope, ", ", &look(cell).summary()].concat()
        }
    };
    match letter {
        'g' => jump(|look| look.is_gold, ""),
        's' => jump(BasinLook::is_spring, words::NO_SPRING),
        'j' => jump(BasinLook::is_noted, words::NO_NOTE),
        'u' => go(steepest(1), words::NO_UPHILL),
        'd' => go(steepest(-1), words::NO_DOWNHILL),
        'n' => voice.say(&common::neighbours(&beside)),
        'r' | 'c' => {
            let mut cells = grid::line_through(cursor, size, letter == 'r');
            voice.say(&common::line(&mut cells, &|cell| look(cell).summary()));
        }
        'l' => voice.say(&words::gold_runs(board)),
        'w' => voice.say(&words::summary(game)),
        'p' => match game.preview() {
            Some(preview) => voice.say(&words::preview(preview, usize::MAX)),
            None => voice.say(words::NO_PREVIEW),
        },
        '?' => play.app.dialogs.explain(common::KEYS, help::BASIN_KEYS),
        _ => return false,
    }
    true
}
