use game_core::Cell;
use game_core::basin::{Action::Mark, Mark::RuledOut};
use game_core::path::{Action, Run, Tile, WELL};
use game_core::puzzle::Kind;
use game_core::save::{Notice, Store, Subject};
use game_core::set::Outline;
use game_core::workshop::{self, Draft};
use serde_json::{Value, json};

use crate::support::disk::Disk;
use crate::{
    board, carry, coded, noon, open_basin, overview, records_of, solved, tap, win_levels,
    wrong_cell,
};

const RUN: &str = "wellspring:run:7";

/// A run on level 2 with the well laid, beside another app's key.
fn played() -> (Disk, Run, String) {
    let disk = Disk::default();
    disk.contents().items.insert("run:7".into(), "{".into());
    let mut store = disk.tab();
    let mut run = store.start_run(7, false, noon(0));
    win_levels(&mut store, &mut run, 1, noon(0));
    let start = store.play_run(&mut run, Action::Choose(WELL), noon(0));
    assert!(start.is_ok());
    let text = disk.contents().items[RUN].clone();
    (disk, run, text)
}

#[test]
fn without_room_play_goes_on_in_memory_and_says_so_once() {
    let full = Disk::default();
    full.fill(0);
    for mut store in [Store::new(None), full.tab()] {
        let mut run = store.start_run(7, false, noon(0));
        assert_eq!(store.take_notices(), [Notice::CannotSave]);
        win_levels(&mut store, &mut run, 2, noon(0));
        assert_eq!(store.run().unwrap().level(), 3);
        assert_eq!(store.scores().high, run.score());
        assert!(store.export().contains("run:7"));
        assert_eq!(store.take_notices(), []);
    }
}

#[test]
fn what_waited_in_memory_is_saved_once_there_is_room() {
    let disk = Disk::default();
    disk.fill(0);
    let mut store = disk.tab();
    let mut session = open_basin(&mut store, 1);
    tap(&mut store, &mut session, wrong_cell(), noon(0));
    let mut run = store.start_run(7, false, noon(0));
    disk.contents().quota = None;
    store
        .play_run(&mut run, Action::Choose(WELL), noon(0))
        .unwrap();
    assert_eq!(disk.tab().export(), store.export(), "one move saves it all");
}

#[test]
fn what_waits_in_memory_outranks_its_old_save_and_merges_with_another_tabs() {
    let (disk, now) = (Disk::default(), noon(0));
    let (mut full, mut other) = (disk.tab(), disk.tab());
    let marks = [0, 1, 2, 3].map(|col| Cell::new(0, col));
    let toggle = |store: &mut Store, cell| {
        let mut session = open_basin(store, 1);
        store.play(&mut session, Mark(cell, RuledOut), now).unwrap();
    };
    let marked =
        |store: &mut Store| marks.map(|cell| open_basin(store, 1).game().mark(cell).is_some());
    toggle(&mut full, marks[0]);
    disk.contents().quota = Some(0);
    toggle(&mut full, marks[0]);
    toggle(&mut full, marks[1]);
    assert_eq!(marked(&mut full), [false, true, false, false]);
    assert!(!full.save_unsaved());

    disk.contents().quota = None;
    toggle(&mut other, marks[2]);
    assert!(full.save_unsaved());
    assert_eq!(marked(&mut other)[1..], [true, true, false]);
}

#[test]
fn a_damaged_or_impossible_run_is_set_aside_and_the_rest_survives() {
    let (_, run, text) = played();
    let is_obstacle = |&cell: &Cell| run.attempt().board().tile(cell) == Tile::Obstacle;
    let obstacle = Cell::all(8).find(is_obstacle).unwrap();
    let across = (0..=obstacle.col).map(|col| Cell::new(0, col));
    let down = (1..=obstacle.row).map(|row| Cell::new(row, obstacle.col));
    let through: String = across.chain(down).map(|cell| format!("{cell} ")).collect();
    for damaged in [
        text[..text.len() / 2].to_owned(),
        text.replace("\"lives\":3", "\"lives\":99"),
        text.replace("\"lives\":3", "\"lives\":\"3\""),
        text.replace("\"won\":false", "\"won\":true"),
        text.replace("\"score\":", "\"score\":9"),
        text.replace("A1", &through),
        "[]".to_owned(),
        String::new(),
    ] {
        let (disk, ..) = played();
        disk.contents().items.insert(RUN.into(), damaged.clone());
        let mut store = disk.tab();
        assert_eq!(store.run(), None, "{damaged}");
        assert_eq!(store.take_notices(), [Notice::Damaged(Subject::Run)]);
        assert_eq!(store.scores().high, run.score());
        store.start_run(7, false, noon(1));
        assert_eq!(store.take_notices(), []);
        let items = &disk.contents().items;
        assert_eq!(items["wellspring:damaged:run:7:1"], damaged);
        assert_eq!(items["run:7"], "{");
    }
}

#[test]
fn a_second_damaged_record_does_not_replace_the_first() {
    let (disk, ..) = played();
    for damaged in ["first", "second"] {
        disk.contents().items.insert(RUN.into(), damaged.into());
        assert_eq!(disk.tab().run(), None);
    }
    let kept =
        [1, 2].map(|n| disk.contents().items[&format!("wellspring:damaged:run:7:{n}")].clone());
    assert_eq!(kept, ["first", "second"]);
}

#[test]
fn what_is_newer_or_cannot_be_set_aside_is_never_overwritten() {
    let (.., text) = played();
    let stuck = [Notice::CannotSave, Notice::Damaged(Subject::Run)];
    for (from, to, notices) in [
        ("\"format\":1", "\"format\":2", &[Notice::Newer][..]),
        ("2-0-0", "2-0-1", &[Notice::Newer]),
        ("\"lives\":3", "\"lives\":99", &stuck),
        ("\"won\":false", "\"won\":true", &stuck),
    ] {
        let (disk, ..) = played();
        let foreign = text.replace(from, to);
        disk.contents().items.insert(RUN.into(), foreign.clone());
        disk.fill(0);
        let mut store = disk.tab();
        assert_eq!(store.run(), None);
        disk.contents().quota = None;
        let mut run = store.start_run(7, false, noon(1));
        win_levels(&mut store, &mut run, 2, noon(1));
        assert_eq!(store.run().unwrap().level(), 3);
        assert_eq!(store.take_notices(), notices);
        assert_eq!(disk.contents().items[RUN], foreign);
    }
}

#[test]
fn basin_progress_that_does_not_fit_its_board_is_set_aside_on_opening() {
    let disk = Disk::default();
    let mut store = disk.tab();
    let mut session = open_basin(&mut store, 1);
    tap(&mut store, &mut session, wrong_cell(), noon(0));
    for text in disk.contents().items.values_mut() {
        *text = text.replace("\"locked\":\"\"", "\"locked\":\"A1\"");
    }
    assert_eq!(open_basin(&mut store, 1).game().locked(), []);
    assert_eq!(
        store.take_notices(),
        [Notice::Damaged(Subject::Board(Kind::Basin))]
    );
    let keys: Vec<String> = disk.contents().items.keys().cloned().collect();
    let code = board(1).config().unwrap().code();
    let aside = format!("wellspring:damaged:basin:{code}:1");
    assert_eq!(keys, [&aside, "wellspring:last-board"]);
}

#[test]
fn without_room_all_that_was_made_in_the_visit_is_exported() {
    let (full, ..) = played();
    full.fill(0);
    let (draft, mut outline) = (Draft::blank(workshop::Kind::Gauges), Outline::default());
    outline.title = "Friday".into();
    for mut store in [Store::new(None), full.tab()] {
        store.put_draft("a", &draft, noon(0));
        store.put_document("b", None, &outline, noon(0));
        solved::<game_core::basin::Game>(&mut store, &coded(1), noon(0));
        crate::win(&mut store, &crate::daily_path(0), noon(0));
        assert_eq!(store.take_notices(), [Notice::CannotSave]);

        let mut other = Disk::default().tab();
        carry(&store, &mut other);
        assert_eq!(other.draft("a").as_ref(), Some(&draft));
        assert_eq!(other.document("b").as_ref(), Some(&outline));
        assert_eq!(other.totals("basin").stars, [0, 0, 1]);
        assert_eq!(other.streak("path", noon(0)).current, 1);
        assert_eq!(overview(&other, noon(0)), overview(&store, noon(0)));
    }
}

#[test]
fn a_damaged_record_is_exported_whether_or_not_there_was_room_to_set_it_aside() {
    for (is_full, name) in [(false, "damaged:run:7:1"), (true, "run:7")] {
        let (disk, ..) = played();
        disk.contents().items.insert(RUN.into(), "{\"lives".into());
        if is_full {
            disk.fill(0);
        }
        let file = disk.tab().export();
        assert_eq!(records_of(&file).get("run:7"), None);
        let aside = &file.parse::<Value>().unwrap()["set_aside"];
        assert_eq!(*aside, json!({name: "{\"lives"}));

        let mut other = Store::new(None);
        other.import(file.as_bytes(), noon(1)).unwrap();
        assert_eq!(other.scores().high, 140);
    }
}
