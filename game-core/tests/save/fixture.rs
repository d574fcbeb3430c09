//! A save of format 1, which every later release must open.

use std::sync::Arc;

use game_core::Cell;
use game_core::basin::{Action, Board, Config, HintStage, Lesson, Mark};
use game_core::path::{self, Level, WELL};
use game_core::save::{Moment, PathSlot, Store, Theme};

use crate::disk::Disk;
use crate::{CORNER, board, day, local, noon, solve, tap, win_attempt, win_levels};

pub const FIXTURE: &str = include_str!("../data/save-v1.json");

const MARKED: Cell = Cell::new(0, 1);

fn practice() -> PathSlot {
    PathSlot::Practice(Level::new(14, 9).unwrap())
}

fn daily(n: i32) -> Arc<Board> {
    Board::daily(day(n)).finish().into()
}

fn lay_well(store: &mut Store, slot: PathSlot, now: Moment) {
    let (mut attempt, start) = (store.replay_attempt(slot, now), path::Action::Choose(WELL));
    store.play_attempt(slot, &mut attempt, start, now).unwrap();
}

fn play() -> Store {
    let (mut store, now) = (Disk::default().tab(), noon(0));
    let mut run = store.start_run(3, true, now);
    win_levels(&mut store, &mut run, 1, now);
    let mut run = store.start_run(7, false, now);
    win_levels(&mut store, &mut run, 11, now);
    let start = path::Action::Choose(WELL);
    for action in [start, path::Action::Hint] {
        store.play_run(&mut run, action, now).unwrap();
    }
    lay_well(&mut store, practice(), now);

    let mut game = store.basin(board(1));
    tap(&mut store, &mut game, CORNER, now);
    let found = Action::Tap(game.board().springs()[0]);
    for action in [found, Action::Mark(MARKED, Mark::RuledOut), Action::Hint] {
        store.play_basin(&mut game, action, None, now).unwrap();
    }
    let mut settings = store.settings();
    (settings.theme, settings.show_downhill) = (Theme::Dark, false);
    settings.last_board = Config::from_code("B0B0bgTL9").ok();
    store.set_settings(settings, now);

    for n in 0..2 {
        let mut lesson = store.basin(Lesson::ALL[n as usize].board().into());
        solve(&mut store, &mut lesson, None, now);
        let mut game = store.basin(daily(n));
        solve(&mut store, &mut game, Some(day(n)), local(n, 20, -5));
    }
    let (slot, now) = (PathSlot::Daily(day(1)), local(1, 21, -5));
    win_attempt(&mut store, slot, now);
    lay_well(&mut store, slot, now);
    store
}

/// Once a release has written this format, the file must never be written again.
#[test]
#[ignore = "rewrites tests/data/save-v1.json"]
fn write_fixture() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/save-v1.json");
    std::fs::write(path, play().export()).unwrap();
}

fn opened() -> Store {
    let disk = Disk::default();
    disk.tab().import(FIXTURE.as_bytes(), noon(2)).unwrap();
    disk.tab()
}

#[test]
fn the_fixture_opens_with_its_values() {
    let mut store = opened();
    let run = store.run().unwrap();
    assert_eq!((run.seed(), run.level(), run.lives()), (7, 12, 2));
    assert_eq!(run.attempt().path(), [WELL]);
    let mut hinted = run.clone();
    hinted.apply(path::Action::Hint).unwrap();
    assert_eq!(hinted.lives(), 2, "the hint was already paid for");
    assert_eq!(store.other_runs(), []);
    let scores = store.scores();
    assert_eq!((scores.high, scores.strict_high), (run.score(), 140));
    assert_eq!((scores.best_level, store.levels().len()), (12, 12));
    let first = store.levels()[0].best.unwrap();
    assert_eq!((first.points, first.used, first.cheapest), (140, 13, true));
    assert_eq!(store.attempt(practice()).path(), [WELL]);

    let settings = store.settings();
    assert!(settings.theme == Theme::Dark && settings.show_heights && !settings.show_downhill);
    assert_eq!(settings.last_board.unwrap().code(), "B0B0bgTL9");
    let lessons = Lesson::ALL.map(|lesson| store.lesson_done(lesson));
    assert_eq!(lessons, [true, true, false, false]);

    let stats = store.stats(noon(2));
    assert_eq!(stats.stars, [0, 0, 2]);
    assert_eq!(
        (stats.basin_streak.current, stats.path_streak.current),
        (2, 1)
    );
    let done = store.daily_done(day(1));
    assert!(done.basin == Some(3) && done.path.is_some());
    assert_eq!(store.attempt(PathSlot::Daily(day(1))).path(), [WELL]);
    assert!(store.export().lines().eq(FIXTURE.lines()));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn the_fixture_fits_its_basin_boards() {
    let store = opened();
    let game = store.basin(board(1));
    assert_eq!(game.locked(), &game.board().springs()[..1]);
    assert_eq!((game.wrong_taps(), game.hints()), (1, 1));
    assert_eq!(game.mark(MARKED), Some(Mark::RuledOut));
    assert_eq!(game.hint().unwrap().stage, HintStage::Nudge);
    assert!(store.basin(daily(0)).is_solved());
}
