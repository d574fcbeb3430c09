//! A save of format 1, which every later release must open.

use game_core::Cell;
use game_core::basin::{Game, HintStage, Mark};
use game_core::path::{self, Attempt, WELL};
use game_core::puzzle::Kind;
use game_core::save::{Store, Theme};
use game_core::source::Source;

use crate::packing::pack;
use crate::support::disk::Disk;
use crate::{daily_path, day, noon, open, open_basin, records_of, source};

pub const FIXTURE: &str = include_str!("../data/save-v1.json");

const MARKED: Cell = Cell::new(0, 1);

/// The save as it was stored and as it was imported, each before and after packing.
fn stores() -> [Store; 4] {
    let imported = || {
        let disk = Disk::default();
        let report = disk.tab().import(FIXTURE.as_bytes(), noon(2)).unwrap();
        assert_eq!((report.left_out.len(), report.newer), (0, 0));
        disk
    };
    let stored = || Disk::with(&records_of(FIXTURE));
    [stored(), imported(), pack(stored()), pack(imported())].map(|disk| disk.tab())
}

#[test]
fn the_fixture_opens_with_its_values() {
    stores().into_iter().for_each(has_its_values);
}

fn has_its_values(mut store: Store) {
    let run = store.run().unwrap();
    assert_eq!((run.seed(), run.level(), run.lives()), (7, 12, 2));
    assert_eq!(run.attempt().path(), [WELL]);
    let mut hinted = run.clone();
    hinted.apply(path::Action::Hint).unwrap();
    assert_eq!(hinted.lives(), 2, "the hint was already paid for");
    assert_eq!(store.other_runs(), []);
    let scores = store.scores();
    assert_eq!((scores.high, scores.strict_high), (run.score(), 140));
    assert_eq!((scores.best_level, store.level_page(1).len()), (12, 12));
    let first = store.level_page(1)[0].best.unwrap();
    assert_eq!((first.points, first.used, first.cheapest), (140, 13, true));
    for board in [source("?path=14-9-0"), daily_path(1)] {
        let session = open::<Attempt>(&mut store, &board, noon(2));
        assert_eq!(session.game().path(), [WELL]);
    }

    let settings = store.settings();
    assert!(settings.theme == Theme::Dark && settings.show_heights && !settings.show_downhill);
    let lessons = [1, 2, 3, 4].map(|number| store.lesson_solved("basin", number));
    assert_eq!(lessons, [true, true, false, false]);

    assert_eq!(store.totals("basin").stars, [0, 0, 2]);
    let streaks = ["basin", "path"].map(|kind| store.streak(kind, noon(2)).current);
    assert_eq!(streaks, [2, 1]);
    let finish = |kind| store.day(kind, day(1)).solved().unwrap().finish;
    assert_eq!(
        (finish("basin").stars, finish("path").drops),
        (Some(3), Some(5))
    );
    let (known, kept) = (records_of(FIXTURE), records_of(&store.export()));
    let mut names = known.as_object().unwrap().keys();
    assert!(names.all(|name| kept.get(name).is_some()));
    assert_eq!(store.take_notices(), []);
}

#[test]
fn the_fixture_fits_its_basin_boards() {
    for mut store in stores() {
        let game = open_basin(&mut store, 1).game().clone();
        assert_eq!(game.locked(), &game.board().springs()[..1]);
        assert_eq!((game.wrong_taps(), game.hints()), (1, 1));
        assert_eq!(game.mark(MARKED), Some(Mark::RuledOut));
        assert_eq!(game.hint().unwrap().stage, HintStage::Nudge);
        let daily = open::<Game>(&mut store, &Source::Daily(Kind::Basin, day(0)), noon(2));
        assert!(daily.game().is_solved());
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn the_board_that_was_last_opened_is_still_in_play() {
    let store = Disk::with(&records_of(FIXTURE)).tab();
    assert_eq!(store.in_play(Kind::Basin), Some(source("?code=B0B0bgTL9")));
}
