//! High scores, and the levels that runs have reached.

use super::{LevelRecord, LevelResult, SCORES, Scores, level_name};
use crate::path::{Attempt, Board, Level, Points, Run};
use crate::puzzle::{Puzzle, Shelf};
use crate::save::kinds::restored;
use crate::save::record::board::BoardRecord;
use crate::save::record::solve::Solve;
use crate::save::{Store, name};

/// How many levels a page of [`Store::level_page`] has.
pub const LEVELS_PER_PAGE: u32 = 50;

pub(super) fn page(store: &Store, page: u32) -> Vec<LevelRecord> {
    let last = page.saturating_mul(LEVELS_PER_PAGE);
    let current = store
        .run()
        .map(|run| (run.seed(), run.attempt().board().level()));
    let record = |number| {
        let known: LevelRecord = store.get(&level_name(number))?;
        let in_run = current.and_then(|(seed, level)| match number < level.number() {
            true => Level::new(number, seed),
            false => Some(level).filter(|level| level.number() == number),
        });
        let boards = in_run
            .filter(|&level| level != known.level)
            .into_iter()
            .chain([known.level]);
        let wins = boards.filter_map(|level| practice_win(store, level));
        Some(LevelRecord {
            practice: wins.max_by_key(|win| win.points),
            in_run,
            ..known
        })
    };
    let numbers = last.saturating_sub(LEVELS_PER_PAGE) + 1..=last;
    numbers.filter_map(record).collect()
}

fn practice_win(store: &Store, level: Level) -> Option<LevelResult> {
    let record: BoardRecord = store.get(&name::on(Shelf::Boards, Attempt::KIND, &level.name()))?;
    let (best, board) = (
        Solve::counted(record.log.result, record.log.best)?,
        Board::new(level),
    );
    // The first release kept only the winning path.
    let on_board = || Some(restored::<Attempt>(&board, &record.game)?.won()?.used);
    let points = Points::new(&board, best.drops.or_else(on_board)?)?;
    Some(win(&board, points))
}

pub(super) fn record_achievements(store: &Store, run: &Run) {
    if run.used_test_tools() {
        return;
    }
    let scores = Scores {
        high: if run.is_strict() { 0 } else { run.score() },
        strict_high: if run.is_strict() { run.score() } else { 0 },
        best_level: run.level(),
    };
    store.add(SCORES, scores);

    let board = run.attempt().board();
    let best = run.attempt().won().map(|points| win(board, points));
    store.add(
        &level_name(run.level()),
        LevelRecord::new(board.level(), best),
    );
}

fn win(board: &Board, points: Points) -> LevelResult {
    LevelResult {
        points: points.total(),
        used: points.used,
        cheapest: points.used == board.best(),
    }
}
