//! The keys that ask about the board, or move about it, and cost nothing.

use game_core::Cell;
use game_core::basin::Game;

use super::look::BasinLook;
use super::words;
use crate::art::relief;
use crate::i18n::t;
use crate::play::Table;
use crate::play::tools::slope;
use crate::widgets::grid::ask;

/// Says whether `letter` is such a key.
pub fn ask(
    table: Table<Game>,
    game: &Game,
    looks: &[BasinLook],
    letter: char,
    backwards: bool,
) -> bool {
    let (grid, terrain) = (table.grid, game.board().terrain());
    let (cursor, size) = (grid.cursor(), terrain.size());
    let summary = |cell: Cell| looks[cell.index(size)].summary(cell);
    let next = |wanted: fn(&BasinLook) -> bool| {
        ask::next_cell(cursor, size, backwards, |cell| {
            wanted(&looks[cell.index(size)])
        })
    };
    let beside = |side| relief::words::beside(terrain, cursor, side, summary);
    let answer = match letter {
        'g' => grid.jump(next(|look| look.is_gold), String::new),
        's' => grid.jump(next(BasinLook::is_spring), || t!(basin_no_spring)),
        'j' => grid.jump(next(BasinLook::is_noted), || t!(basin_no_note)),
        'u' => slope::climb(grid, terrain),
        'd' => slope::descend(grid, terrain),
        'n' => Some(ask::neighbours(beside)),
        'r' => Some(ask::row(cursor, size, summary)),
        'c' => Some(ask::column(cursor, size, summary)),
        'l' => Some(words::board::gold_runs(game.board())),
        'w' => Some(words::board::summary(game)),
        'p' => Some(words::moves::shown(game, usize::MAX)),
        _ => return false,
    };
    if let Some(answer) = answer {
        table.status.say(answer);
    }
    true
}
