//! The boards and days of a long history are packed, so that they fit a browser's storage.

use game_core::basin::{self, Game, Walls};
use game_core::made::Title;
use game_core::puzzle::{BoardId, Boards, Grade, Kind};
use game_core::save::{Notice, Storage, Store, Subject};
use game_core::source::Source;
use game_core::workshop::{self, Draft};
use game_core::{Cell, path, villages, with_puzzle};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Map, Value, json};

use crate::support::disk::{Disk, QUOTA_BYTES};
use crate::{
    board, carry, coded, daily_path, day, noon, noon_ms, open_basin, overview, records_of, solved,
    tap, win,
};

fn bytes(disk: &Disk) -> usize {
    let texts = disk.contents().items.clone().into_iter();
    2 * (texts.map(|(key, text)| (key + &text).encode_utf16().count())).sum::<usize>()
}

/// Days of Water Path that were solved on each of the 600 before day 0, each under its own key.
fn many_days() -> Value {
    let record = |n: i32| {
        let finished = noon_ms(-n);
        let record =
            json!({"format": 1, "on_time": true, "offset": 0, "result": 5, "finished": finished});
        (format!("daily-path:{}", day(-n)), record)
    };
    (1..=600).map(record).collect()
}

fn packs(disk: &Disk) -> Vec<String> {
    let keys = disk.keys().into_iter();
    keys.filter(|key| key.starts_with("wellspring:packed:"))
        .collect()
}

/// Has the store pack `disk`, by way of other apps' keys that make its history look long.
pub fn pack(disk: Disk) -> Disk {
    let others = (0..500).map(|n| (format!("other:{n}"), String::new()));
    disk.contents().items.extend(others);
    disk.tab().totals("basin");
    (disk.contents().items).retain(|key, _| !key.starts_with("other:"));
    assert!(
        !disk
            .keys()
            .iter()
            .any(|key| key.starts_with("wellspring:basin:"))
    );
    assert!(!packs(&disk).is_empty());
    disk
}

#[test]
fn packing_changes_no_record() {
    let disk = Disk::with(&many_days());
    let file = disk.tab().export();
    assert_eq!(disk.tab().streak("path", noon(0)).current, 600);
    assert_eq!((packs(&disk).len(), disk.count()), (3, 5));
    assert_eq!(disk.tab().export(), file);
}

#[test]
fn a_tab_that_has_read_a_pack_sees_what_another_plays_and_packs() {
    let (disk, springs) = (Disk::default(), board(1).springs().to_vec());
    let (mut left, mut right) = (disk.tab(), disk.tab());
    let mut one = open_basin(&mut left, 1);
    tap(&mut left, &mut one, crate::wrong_cell(), noon(0));
    pack(disk.clone());
    let mut other = open_basin(&mut right, 1);
    tap(&mut left, &mut one, springs[0], noon(0));
    disk.contents().items.remove("wellspring:packed");
    pack(disk.clone());

    tap(&mut right, &mut other, springs[1], noon(0));
    left.refresh(&mut one);
    assert_eq!(one.game().stars(), Some(2));
    for mut store in [left, right] {
        assert_eq!(store.totals("basin").stars, [0, 1, 0]);
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn a_storage_that_an_earlier_release_filled_makes_room_by_packing() {
    let disk = Disk::with(&many_days());
    disk.fill(0);
    let mut store = disk.tab();
    win(&mut store, &daily_path(0), noon(0));
    assert_eq!(store.take_notices(), []);
    assert_eq!(disk.tab().streak("path", noon(0)).current, 601);
}

#[test]
fn a_record_that_grows_in_a_full_storage_gets_room_by_packing() {
    let disk = Disk::default();
    let mut store = disk.tab();
    let mut run = store.start_run(7, false, noon(0));
    let days = Disk::with(&many_days()).contents().items.clone();
    disk.contents().items.extend(days);
    disk.fill(0);
    let start = path::Action::Choose(path::WELL);
    store.play_run(&mut run, start, noon(0)).unwrap();
    assert_eq!(store.take_notices(), []);
    assert_eq!(disk.tab().run().unwrap().attempt().path(), [path::WELL]);
}

#[test]
fn a_pack_that_cannot_be_written_costs_no_record() {
    struct NoPacks(Disk);
    impl Storage for NoPacks {
        fn get(&self, key: &str) -> Option<String> {
            self.0.get(key)
        }
        fn set(&mut self, key: &str, value: &str) -> Result<(), game_core::save::StorageError> {
            match key.starts_with("wellspring:packed:") {
                true => Err(game_core::save::StorageError),
                false => self.0.set(key, value),
            }
        }
        fn remove(&mut self, key: &str) {
            self.0.remove(key);
        }
        fn keys(&self) -> Vec<String> {
            self.0.keys()
        }
    }
    let disk = Disk::with(&many_days());
    let mut store = Store::new(Some(Box::new(NoPacks(disk.clone()))));
    win(&mut store, &daily_path(0), noon(0));
    assert_eq!(packs(&disk).len(), 0);
    assert_eq!(disk.tab().streak("path", noon(0)).current, 601);
}

#[test]
fn a_damaged_pack_is_reported_kept_and_exported_and_a_backup_mends_it() {
    const PACK: &str = "wellspring:packed:daily-path:2025";
    for is_full in [false, true] {
        let disk = Disk::with(&many_days());
        let (before, backup) = (overview(&disk.tab(), noon(0)), disk.tab().export());
        let damaged = String::from_iter(disk.get(PACK).unwrap().chars().take(500));
        disk.contents().items.insert(PACK.into(), damaged.clone());
        if is_full {
            disk.fill(0);
        }
        let mut store = disk.tab();
        let file: Value = store.export().parse().unwrap();
        assert_eq!(store.take_notices(), [Notice::Damaged(Subject::History)]);
        assert!(
            file["set_aside"]
                .as_object()
                .unwrap()
                .values()
                .eq([&damaged])
        );
        assert_eq!(store.streak("path", noon(0)).current, 368);
        assert_eq!(store.take_notices(), []);

        disk.contents().quota = None;
        store.import(backup.as_bytes(), noon(0)).unwrap();
        assert_eq!(overview(&disk.tab(), noon(0)), before);
        assert!(disk.contents().items.values().any(|text| *text == damaged));
    }
}

#[test]
fn a_damaged_record_in_a_pack_is_set_aside_alone() {
    let disk = Disk::default();
    for seed in 1..=3 {
        solved::<Game>(&mut disk.tab(), &coded(seed), noon(0));
    }
    let key = format!("wellspring:basin:{}", coded(1).code().unwrap());
    disk.contents().items.insert(key, "{".into());
    let mut store = pack(disk.clone()).tab();
    assert_eq!(store.totals("basin").solved, 2);
    assert!(store.export().contains(":1\":\"{\""));
    solved::<Game>(&mut store, &coded(1), noon(1));
    assert_eq!(disk.tab().totals("basin").solved, 3);
}

/// The records of one real, timed solve of each daily.
fn one_day() -> Map<String, Value> {
    let mut store = Store::new(None);
    crate::set_timer(&mut store, true);
    for &kind in Kind::ALL {
        let daily = Source::Daily(kind, day(0));
        with_puzzle!(kind, P => {
            let session = crate::open::<P>(&mut store, &daily, noon(0));
            store.add_time(&session, 123_456, noon(0));
            solved::<P>(&mut store, &daily, noon(0));
        });
    }
    let Value::Object(mut records) = records_of(&store.export()) else {
        panic!("a file has records");
    };
    records.retain(|name, _| name.contains(':'));
    records
}

/// A record of [`one_day`] as it might be on day `n`, with other cells, many marks and other times.
/// Only Water Path's, which an import checks against its board, is really played.
fn varied(name: &str, record: &Value, n: i32, rng: &mut ChaCha8Rng) -> (String, Value) {
    let (stem, mut record) = (name.split(':').next().unwrap(), record.clone());
    let finished = noon_ms(n) + i64::from(rng.next_u32() % 30_000_000);
    let time = rng.next_u32() % 900_000;
    let solve = match record.get("solve") {
        Some(_) => &mut record["solve"],
        None => {
            (record["stamp"], record["daily"]) = (finished.into(), (20_822 + n).into());
            &mut record
        }
    };
    (solve["finished"], solve["time"]) = (finished.into(), time.into());
    let (seed, mut cells) = (rng.next_u32(), Vec::from_iter(Cell::all(9)));
    let mut take = |count: usize| {
        let take = |_| cells.swap_remove(rng.next_u32() as usize % cells.len());
        let mut taken = Vec::from_iter((0..count).map(take));
        taken.sort();
        Value::from(Vec::from_iter(taken.iter().map(Cell::to_string)).join(" "))
    };
    let id = match stem {
        "basin" => {
            (record["locked"], record["ruled_out"]) = (take(4), take(10));
            basin::Config::new(9, 4, Walls::NONE, 0, 5, seed)
                .unwrap()
                .code()
        }
        "gauges" => {
            (record["springs"], record["ruled_out"]) = (take(5), take(35));
            format!("{}{}", BoardId::DAY, day(n))
        }
        "villages" => {
            record["dug"] = take(14);
            villages::Config::daily(day(n)).code()
        }
        "daily-attempt" => {
            let board = path::Board::daily(day(n));
            let route = Vec::from_iter(board.cheapest_route().iter().map(Cell::to_string));
            (record["level"], record["path"]) = (
                path::Attempt::write_code(board.level()).into(),
                route.join(" ").into(),
            );
            day(n).to_string()
        }
        _ => day(n).to_string(),
    };
    (format!("{stem}:{id}"), record)
}

#[test]
fn ten_years_of_all_four_dailies_and_200_drafts_fit_in_half_the_quota() {
    const DAYS: i32 = 3653;
    let (one_day, mut rng) = (one_day(), ChaCha8Rng::seed_from_u64(0));
    let mut records = Map::new();
    for n in -DAYS..0 {
        let vary = |(name, record): (&String, _)| varied(name, record, n, &mut rng);
        records.extend(one_day.iter().map(vary));
    }
    let disk = Disk::with(&records.into());
    let mut store = disk.tab();
    let drafts = [
        workshop::Kind::Basin,
        workshop::Kind::Gauges,
        workshop::Kind::Villages,
    ];
    let drafts = drafts.map(|kind| Draft::generated(kind, Grade::Hard, 1).finish().unwrap());
    for n in 0..200 {
        let canvas = drafts[n % 3].canvas.clone();
        let title = Title::new(&format!("The valley of the day, number {n}"));
        store.put_draft(&format!("{n:016x}"), &Draft { canvas, title }, noon(0));
    }
    let packed = bytes(&disk);
    // Just before the next packing, 500 more records lie under their own keys.
    let loose = 500 * bytes(&Disk::with(&one_day.clone().into())) / one_day.len();
    println!("{packed} bytes packed, {loose} more at most, of {QUOTA_BYTES}");
    assert!(
        packed + loose <= QUOTA_BYTES / 2,
        "{packed} and {loose} bytes"
    );

    let mut other = Disk::default().tab();
    assert_eq!(carry(&store, &mut other).left_out, [""; 0]);
    for kind in Kind::ALL.iter().map(|kind| kind.name()) {
        assert_eq!(other.streak(kind, noon(0)).current, DAYS as u32);
        assert_eq!(other.totals(kind).solved, DAYS as u32);
    }
    assert_eq!((other.drafts().len(), store.take_notices()), (200, vec![]));
}
