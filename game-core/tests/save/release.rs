//! What a player of release 07bf1bb had in Chromium's storage, and the file that it exported. Every
//! figure here is one that the release showed, on 2 March 2027 in Paris.

use game_core::atlas::Stop;
use game_core::path::LevelResult;
use game_core::puzzle::{Grade, Kind};
use game_core::save::{Moment, Store, Theme};
use game_core::session::{Day, Solved};
use game_core::source::Source;
use game_core::{Date, with_puzzle};

use crate::packing::pack;
use crate::support::disk::Disk;
use crate::support::gauges::cells;
use crate::support::player::Player;
use crate::{open, records_of, solved, source};

const STORAGE: &str = include_str!("../data/storage-07bf1bb.json");
const EXPORT: &str = include_str!("../data/export-07bf1bb.json");

const HANDMADE: &str = "?board=W0IQAABxFDaghI0MhI0VDI0VlQ0VnZUNFZUMjRUMhI0MhDwoAA8818\
    &title=Colline%20d%E2%80%99%C3%A9t%C3%A9";

fn now() -> Moment {
    Moment::new(1_803_976_000_000, 60)
}

fn march(day: i32) -> Date {
    now().date().plus_days(day - 2)
}

/// The save as it was stored and as it was imported, each before and after packing.
fn stores() -> [Store; 4] {
    let stored = || {
        let disk = Disk::default();
        disk.contents().items = serde_json::from_str(STORAGE).unwrap();
        disk
    };
    let imported = || {
        let disk = Disk::default();
        let report = disk.tab().import(EXPORT.as_bytes(), now()).unwrap();
        assert_eq!((report.left_out.len(), report.newer), (0, 0));
        disk
    };
    [stored(), imported(), pack(stored()), pack(imported())].map(|disk| disk.tab())
}

/// Stars, or else drops, then seconds and whether it was late.
fn shown(solved: Solved) -> (u32, u32, bool) {
    let score = solved.finish.stars.map(u32::from).or(solved.finish.drops);
    (score.unwrap(), solved.time_ms.unwrap() / 1000, solved.late)
}

#[test]
fn stats_are_as_the_release_showed_them() {
    for store in stores() {
        for (kind, grade, count, stars, seconds, streak) in [
            ("path", None, 3, [0, 0, 0], [27, 40], 2),
            ("villages", Some(Grade::Easy), 2, [0, 1, 1], [46, 68], 2),
            ("basin", Some(Grade::Easy), 5, [1, 1, 3], [12, 68], 2),
            ("gauges", Some(Grade::Easy), 2, [0, 0, 2], [80, 90], 1),
        ] {
            let (totals, days) = (store.totals(kind), store.streak(kind, now()));
            let graded = totals.grade(grade);
            assert_eq!([totals.solved, graded.solved], [count; 2]);
            assert_eq!(
                (totals.stars, [days.current, days.best]),
                (stars, [streak; 2])
            );
            let times = [graded.best_ms, graded.mean_ms()];
            assert_eq!(times.map(|ms| ms.unwrap() / 1000), seconds);
        }
        let scores = store.scores();
        assert_eq!(
            (scores.best_level, scores.high, scores.strict_high),
            (3, 305, 0)
        );
    }
}

#[test]
fn each_result_is_as_the_release_showed_it() {
    let daily = |kind, day| Source::Daily(kind, march(day));
    for mut store in stores() {
        assert_eq!(store.day("gauges", march(2)), Day::Begun);
        let sicily = Stop::all().find(|stop| stop.to_string() == "sicily-1");
        let island = sicily.unwrap().stars(&store);
        assert_eq!(island, Some(3));
        for (board, hints, expected) in [
            (daily(Kind::Path, 1), 0, (5, 33, false)),
            (daily(Kind::Path, 2), 1, (5, 62, false)),
            (daily(Kind::Villages, 1), 0, (3, 46, false)),
            (daily(Kind::Villages, 2), 0, (2, 91, false)),
            (daily(Kind::Basin, 1), 0, (3, 70, false)),
            (daily(Kind::Basin, 2), 1, (2, 140, false)),
            (daily(Kind::Basin, -6), 0, (3, 50, true)),
            (daily(Kind::Gauges, 1), 0, (3, 100, false)),
            (source("?code=B0B0bgTL9"), 0, (1, 22, false)),
            (source("?atlas=sicily-1"), 0, (3, 80, false)),
            (source("?path=3"), 1, (5, 27, false)),
            (source(HANDMADE), 0, (3, 12, false)),
        ] {
            let (kind, name) = (board.kind(), board.query());
            let day = board.date().map(|date| store.day(kind.name(), date));
            let result = with_puzzle!(kind, P => {
                let session = open::<P>(&mut store, &board, now());
                assert_ne!(session.game().work(), [], "{name}");
                store.result(&session).unwrap()
            });
            assert_eq!(
                (result.finish.hints, shown(result)),
                (hints, expected),
                "{name}"
            );
            assert!(day.is_none_or(|day| day == Day::Solved(result)), "{name}");
        }
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn each_unfinished_board_is_in_play_with_its_work_and_its_time() {
    for mut store in stores() {
        for (query, work, seconds) in [
            ("?path=14-7-0", "A1 B1 C1 C2", 6),
            ("?villages=V0AgAAAAs0350", "C7 C8 C9", 16),
            ("?code=O4PFdM_HX", "F3", 9),
            ("?atlas=sicily-2", "C4 F4", 10),
            ("?screen=daily-gauges&date=2027-03-02", "A8", 200),
        ] {
            let board = source(query);
            let home = store.in_play(board.kind()).unwrap();
            with_puzzle!(board.kind(), P => {
                assert_eq!(open::<P>(&mut store, &home, now()).game().work(), cells(work));
                let session = open::<P>(&mut store, &board, now());
                assert_eq!(store.time_spent(&session, 0, now()).unwrap() / 1000, seconds);
                let session = solved::<P>(&mut store, &board, now());
                assert_eq!(shown(store.result(&session).unwrap()).1, seconds);
            });
        }
        assert_eq!(store.streak("gauges", now()).current, 2);
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn a_day_of_villages_above_par_can_still_be_improved_and_then_claims_no_time() {
    for mut store in stores() {
        let daily = Source::Daily(Kind::Villages, march(2));
        let session = solved::<game_core::villages::Game>(&mut store, &daily, now());
        let result = store.result(&session).unwrap();
        assert_eq!(
            (result.finish.stars, result.time_ms, result.late),
            (Some(3), None, false)
        );
        assert_eq!(store.totals("villages").stars, [0, 0, 2]);
    }
}

#[test]
fn the_run_levels_lessons_drafts_and_settings_are_all_there() {
    for mut store in stores() {
        let run = store.run().unwrap();
        assert_eq!((run.level(), run.score(), run.lives()), (3, 305, 2));
        assert_eq!(run.attempt().path(), cells("A1 B1"));
        let figures = |won: Option<LevelResult>| won.map(|won| (won.used, won.cheapest));
        let levels = store.level_page(1).into_iter();
        let levels = levels.map(|it| {
            (
                it.best.map(|best| best.points),
                figures(it.best.or(it.practice)),
            )
        });
        let cheapest = |drops| Some((drops, true));
        assert!(levels.eq([
            (Some(140), cheapest(13)),
            (Some(165), cheapest(13)),
            (None, cheapest(5))
        ]));
        for kind in ["basin", "villages"] {
            assert_eq!([1, 2].map(|n| store.lesson_solved(kind, n)), [true, false]);
        }

        let drafts = store
            .drafts()
            .into_iter()
            .map(|kept| kept.document.unwrap());
        let drafts = drafts.map(|it| {
            format!(
                "{} {:?} {}",
                it.title.as_str(),
                it.canvas.kind(),
                it.canvas.size()
            )
        });
        assert!(drafts.eq([
            "Río 💧 Gauges 8",
            "Delta Villages 9",
            "Colline d’été Basin 7"
        ]));
        assert!(store.settings().timer && store.settings().theme == Theme::Dark);

        let (known, kept) = (records_of(EXPORT), records_of(&store.export()));
        let mut names = known.as_object().unwrap().keys();
        assert!(names.all(|name| kept.get(name).is_some()));
        let again = store.import(EXPORT.as_bytes(), now()).unwrap();
        assert_eq!(
            (again.updated, again.clashes, again.left_out),
            (0, vec![], vec![])
        );
        assert_eq!(store.take_notices(), []);
    }
}
