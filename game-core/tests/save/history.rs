//! A long history costs no more than a short one, and its summary never lies.

use game_core::basin::{Config, Game, Walls};
use game_core::path::Attempt;
use game_core::save::{MAX_IMPORT_BYTES, Store};
use proptest::prelude::*;
use serde_json::{Map, json};

use crate::support::disk::{Disk, QUOTA_BYTES};
use crate::support::path::file;
use crate::support::seeded;
use crate::{board, daily_path, day, noon, noon_ms, open, overview, solve, win};

const SUMMARY: &str = "wellspring:summary";

/// The records of someone who solved both dailies, reached a level and ended a run on each of the
/// `days` before day 0, as the first release wrote them.
fn years_of_play(days: i32) -> Map<String, serde_json::Value> {
    let mut records = Map::new();
    for n in 1..=days {
        let (date, stamp) = (day(-n), noon_ms(-n));
        let code = Config::new(9, 2, Walls::NONE, 0, 5, n as u32)
            .unwrap()
            .code();
        let solved = json!({
            "format": 1, "stamp": stamp, "locked": "", "ruled_out": "", "maybe": "", "wrong": "",
            "hints": 0, "gave_up": false, "answer_shown": false, "stars": 3, "grade": "easy",
            "finished": stamp, "offset": 0,
        });
        let daily =
            json!({"format": 1, "on_time": true, "offset": 0, "result": 3, "finished": stamp});
        records.extend([
            (format!("basin:{code}"), solved),
            (format!("daily-basin:{date}"), daily.clone()),
            (format!("daily-path:{date}"), daily),
            (
                format!("run:{n}"),
                json!({"format": 1, "stamp": stamp, "played": stamp, "ended": true}),
            ),
            (
                format!("level:{n}"),
                json!({"format": 1, "level": format!("{n}-0-0")}),
            ),
        ]);
    }
    records.insert(
        "scores".into(),
        json!({"format": 1, "high": 0, "strict_high": 0, "best_level": days}),
    );
    records
}

fn disk_with(days: i32) -> Disk {
    Disk::with(&years_of_play(days).into())
}

#[test]
fn the_next_days_menu_stats_and_levels_read_as_little_after_ten_years_as_after_one() {
    let [one, ten] = [365, 3650].map(|days| {
        let disk = disk_with(days);
        let mut store = disk.tab();
        overview(&store, noon(0));
        let mut session = store.open::<Game>(board(1), Some(day(0)), noon(0));
        solve(&mut store, &mut session, noon(0));
        store.start_run(0, false, noon(0));

        disk.contents().traffic = 0;
        let store = disk.tab();
        overview(&store, noon(1));
        let [basin, path] = ["basin", "path"].map(|kind| store.streak(kind, noon(1)));
        assert_eq!(
            [basin.current, store.totals("basin").stars[2]],
            [days as u32 + 1; 2]
        );
        assert_eq!((path.current, path.best), (0, days as u32));
        assert_eq!(store.level_pages(), (days as u32).div_ceil(50));
        assert!(
            store
                .level_page(2)
                .iter()
                .map(|record| record.level.number())
                .eq(51..=100)
        );
        disk.contents().traffic
    });
    assert!(ten < one + one / 10, "{one} bytes, then {ten}");
}

#[test]
fn a_full_store_imports_even_resaved_and_at_a_cost_in_proportion() {
    let [small, large] = [500, 5000].map(|days| {
        let (disk, file) = (Disk::default(), file(years_of_play(days).into()));
        assert_eq!(
            disk.tab().import(&file, noon(0)).unwrap().added,
            5 * days as u32 + 1
        );
        let traffic = disk.contents().traffic;
        (traffic, disk.tab().export())
    });
    assert!(
        large.0 < small.0 * 11,
        "{} bytes, then {}",
        small.0,
        large.0
    );
    assert!(large.1.len() > QUOTA_BYTES / 2, "{} bytes", large.1.len());
    let indented =
        format!("{:#}", large.1.parse::<serde_json::Value>().unwrap()).replace('\n', "\r\n");
    assert!(indented.len() < MAX_IMPORT_BYTES);
}

#[derive(Clone, Copy, Debug)]
enum Event {
    Wait(i32),
    WinPath(i32),
    SolveBasin(u32),
    StartRun(u32),
    EndRun,
    Import(i32),
    /// A tab of the first release, which knows of no summary, wins a board and starts a run.
    OldTab,
    SetFull(bool),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let event = prop_oneof![
        2 => (-4..5).prop_map(Event::Wait),
        3 => (-4..2).prop_map(Event::WinPath),
        1 => (1..4_u32).prop_map(Event::SolveBasin),
        1 => (0..3_u32).prop_map(Event::StartRun),
        1 => Just(Event::EndRun),
        1 => (-6..0).prop_map(Event::Import),
        1 => Just(Event::OldTab),
        1 => any::<bool>().prop_map(Event::SetFull),
    ];
    prop::collection::vec(event, 1..14)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_summary_says_what_the_records_say(events in events()) {
        let (disk, mut today) = (disk_with(45), 0);
        let mut store = disk.tab();
        overview(&store, noon(0));
        prop_assert!(disk.contents().items.contains_key(SUMMARY));
        for (turn, event) in events.into_iter().enumerate() {
            let now = noon(today);
            match event {
                Event::Wait(days) => today += days,
                Event::WinPath(ahead) => {
                    let mut session = open(&mut store, &daily_path(today + ahead), now);
                    store.replay(&mut session, now);
                    solve::<Attempt>(&mut store, &mut session, now);
                }
                Event::SolveBasin(seed) => {
                    let mut session = store.open::<Game>(board(seed), Some(day(today)), now);
                    solve(&mut store, &mut session, now);
                }
                Event::StartRun(seed) => _ = store.start_run(seed, turn % 2 == 0, now),
                Event::EndRun => store.clear_run(now),
                Event::Import(ahead) => {
                    let mut other = Store::new(None);
                    win(&mut other, &daily_path(today + ahead), noon(today + ahead));
                    _ = store.import(other.export().as_bytes(), now);
                }
                Event::OldTab => {
                    let old = Disk::default();
                    old.tab().start_run(100 + turn as u32, false, now);
                    win(&mut old.tab(), &daily_path(today), now);
                    disk.contents().items.extend(old.contents().items.clone());
                }
                Event::SetFull(full) => disk.contents().quota = full.then_some(0),
            }
            let summed = overview(&disk.tab(), noon(today));
            let plain = Disk::default();
            plain.contents().items = disk.contents().items.clone();
            plain.contents().items.remove(SUMMARY);
            prop_assert_eq!(summed, overview(&plain.tab(), noon(today)));
        }
    }
}
