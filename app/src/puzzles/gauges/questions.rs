//! The keys that ask about the board, or move about it, and cost nothing.

use game_core::Cell;
use game_core::gauges::{Clue, Fill, Game};

use super::look::GaugesLook;
use super::words;
use super::words::clue::{self, Standing};
use crate::art::relief;
use crate::i18n::t;
use crate::play::Table;
use crate::play::tools::slope;
use crate::widgets::grid::{Look, ask};

/// Says whether `letter` is such a key.
pub fn ask(
    table: Table<Game>,
    game: &Game,
    looks: &[GaugesLook],
    letter: char,
    backwards: bool,
) -> bool {
    let (grid, setup, terrain) = (table.grid, game.board().setup(), game.board().terrain());
    let (cursor, size) = (grid.cursor(), terrain.size());
    let look = |cell: Cell| &looks[cell.index(size)];
    let summary = |cell| look(cell).summary(cell);
    let next = |wanted: &dyn Fn(Cell) -> bool| ask::next_cell(cursor, size, backwards, wanted);
    let next_clue = |wanted: &dyn Fn(Clue) -> bool| next(&|c| look(c).clue().is_some_and(wanted));
    let here = look(cursor).clue();
    let answer = match letter {
        'g' => grid.jump(next_clue(&|c| matches!(c, Clue::Gauge(_))), || {
            t!(gauges_no_gauge)
        }),
        'q' => grid.jump(next_clue(&|c| matches!(c, Clue::Gold(_))), || {
            t!(gauges_no_gold)
        }),
        'k' => grid.jump(next_clue(&|c| game.fill(c) != Fill::Met), || {
            t!(gauges_no_unmet)
        }),
        's' => grid.jump(next(&|c| look(c).is_spring()), || t!(gauges_no_spring)),
        'j' => grid.jump(next(&|c| look(c).is_noted()), || t!(gauges_no_note)),
        'o' => {
            let subject = here.or(table.hand());
            table.set_hand(subject);
            let open = game.open_cells(subject.unwrap_or(Clue::Total(setup.total())));
            grid.jump(next(&|cell| open.contains(&cell)), || {
                t!(gauges_no_open_cell)
            })
        }
        'b' => grid.jump(table.hand().and_then(Clue::cell), || t!(gauges_no_subject)),
        'v' => Some(compare(game, here)),
        'f' => Some(t!(
            gauges_feeds_answer,
            cell = cursor,
            feeds = clue::feeds(setup, cursor, usize::MAX)
        )),
        'i' => Some(t!(gauges_standing, facts = look(cursor).face(cursor).name)),
        'l' => Some(words::board::gauge_list(game)),
        'p' => Some(read_shaded(game)),
        't' => Some(Standing::of(game, Clue::Total(setup.total())).sentence()),
        'w' => Some(words::board::summary(game)),
        'u' => slope::climb(grid, terrain),
        'd' => slope::descend(grid, terrain),
        'n' => Some(ask::neighbours(|side| {
            relief::words::beside(terrain, cursor, side, summary)
        })),
        'r' => Some(ask::row(cursor, size, summary)),
        'c' => Some(ask::column(cursor, size, summary)),
        _ => return false,
    };
    if let Some(answer) = answer {
        table.status.say(answer);
    }
    true
}

/// Compares the clue with focus and the one pinned last, or else the two pinned last.
fn compare(game: &Game, here: Option<Clue>) -> String {
    let pinned = game.pins().iter().rev().map(|&(_, clue)| clue);
    let mut clues = here
        .into_iter()
        .chain(pinned.filter(|&clue| Some(clue) != here));
    match clues.next().zip(clues.next()) {
        Some((second, first)) => clue::comparison(game, first, second),
        None => t!(gauges_nothing_to_compare),
    }
}

fn read_shaded(game: &Game) -> String {
    match art::gauges::shaded(game).as_slice() {
        [] => t!(gauges_nothing_pinned),
        shaded => words::sentences(
            shaded
                .iter()
                .map(|&(_, c)| Some(Standing::of(game, c).sentence())),
        ),
    }
}
