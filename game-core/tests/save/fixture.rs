//! A save of format 1, which every later release must open.

use std::sync::Arc;

use game_core::Cell;
use game_core::basin::{Board, HintStage, Lesson, Mark};
use game_core::path::{self, Level, WELL};
use game_core::save::{PathSlot, Store, Theme};

use crate::support::disk::Disk;
use crate::{board, day, noon};

pub const FIXTURE: &str = include_str!("../data/save-v1.json");

const MARKED: Cell = Cell::new(0, 1);

fn practice() -> PathSlot {
    PathSlot::Practice(Level::new(14, 9).unwrap())
}

fn daily(n: i32) -> Arc<Board> {
    Board::daily(day(n)).finish().into()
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
    let names = |file: &str| -> Vec<String> {
        let file: serde_json::Value = serde_json::from_str(file).unwrap();
        file["records"]
            .as_object()
            .unwrap()
            .keys()
            .cloned()
            .collect()
    };
    let kept = names(&store.export());
    assert!(names(FIXTURE).iter().all(|name| kept.contains(name)));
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
