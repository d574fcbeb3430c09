use game_core::path::Run;
use game_core::save::{ImportError, Imported, MAX_IMPORT_BYTES, Store};

use super::fixture::FIXTURE;
use crate::support::disk::Disk;
use crate::{noon, records_of, win_levels};

fn exported_again(bytes: &[u8]) -> String {
    let mut store = Store::new(None);
    store.import(bytes, noon(9)).unwrap();
    store.export()
}

#[test]
fn a_resaved_file_imports_the_same() {
    let expected = exported_again(FIXTURE.as_bytes());
    // This also puts every object's keys in alphabetical order.
    let value: serde_json::Value = serde_json::from_str(FIXTURE).unwrap();
    let indented = format!("{value:#}");
    let marked = format!("\u{FEFF}{}", indented.replace('\n', "\r\n"));
    for resaved in [value.to_string().into_bytes(), marked.into_bytes()] {
        assert_eq!(exported_again(&resaved), expected);
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause_and_changes_nothing() {
    use ImportError::*;
    let disk = Disk::default();
    let mut store = disk.tab();
    store.start_run(1, false, noon(0));
    let before = disk.contents().items.clone();
    let edit = |from, to| FIXTURE.replacen(from, to, 1).into_bytes();
    let titled = FIXTURE.replacen("dark", "\u{E9}t\u{E9}", 1);
    let windows_1252 = titled.chars().map(|c| c as u8).collect();
    for (bytes, error) in [
        (vec![b' '; MAX_IMPORT_BYTES + 1], TooLarge),
        (b"\xEF\xBB\xBF\r\n".to_vec(), Empty),
        (b"\x89PNG\r\n".to_vec(), NotText),
        (windows_1252, NotText),
        (b"Dear diary".to_vec(), WrongFile),
        (b"{\"name\":\"wellspring\"}".to_vec(), WrongFile),
        (vec![b'['; 100_000], WrongFile),
        (FIXTURE[..FIXTURE.len() / 2].into(), CutShort),
        (edit("{\n", "{\n,"), Malformed { line: 2 }),
        (edit("\"format\":1", "\"format\":2"), Newer),
    ] {
        assert_eq!(store.import(&bytes, noon(9)), Err(error));
        assert_eq!(disk.contents().items, before);
    }
    disk.fill(1000);
    assert_eq!(store.import(FIXTURE.as_bytes(), noon(9)), Err(NoRoom));
    assert_eq!(disk.contents().items, before);
    assert_eq!(store.export(), disk.tab().export());
}

#[test]
fn a_damaged_record_is_named_and_the_rest_is_imported() {
    for (from, to, named, missing) in [
        ("\"lives\":2", "\"lives\":99", "run:7", "run:7"),
        ("\"score\":4110", "\"score\":5", "run:7", "run:7"),
        ("\"3-0-0\"", "\"4-0-0\"", "level:3", "level:3"),
        ("lesson:2", "lesson:258", "lesson:258", "lesson:2"),
    ] {
        let (mut store, file) = (Disk::default().tab(), FIXTURE.replacen(from, to, 1));
        let imported = store.import(file.as_bytes(), noon(9)).unwrap();
        assert_eq!(imported.left_out, [named]);
        let mut rest = records_of(&exported_again(FIXTURE.as_bytes()));
        rest.as_object_mut().unwrap().remove(missing).unwrap();
        assert_eq!(records_of(&store.export()), rest);
    }
}

#[test]
fn two_records_of_one_name_are_merged() {
    let file = FIXTURE.replacen(
        "\"settings\"",
        r#""scores":{"format":1,"high":5,"strict_high":900,"best_level":1},"settings""#,
        1,
    );
    let mut store = Store::new(None);
    store.import(file.as_bytes(), noon(9)).unwrap();
    assert_eq!(
        (store.scores().high, store.scores().strict_high),
        (4110, 900)
    );
}

#[test]
fn of_two_states_of_a_run_that_are_as_far_the_later_wins_even_if_it_has_ended() {
    let (mut phone, mut laptop) = (Store::new(None), Store::new(None));
    let mut run = phone.start_run(7, false, noon(0));
    let early = phone.export();
    laptop.import(early.as_bytes(), noon(0)).unwrap();
    win_levels(&mut phone, &mut run, 1, noon(1));
    laptop.resume_run(&run, noon(2)).unwrap();
    laptop.import(phone.export().as_bytes(), noon(2)).unwrap();
    assert_eq!(laptop.run().unwrap().level(), 2);

    // The clock has gone back, and the end is still the later state.
    phone.clear_run(noon(-5));
    laptop.import(phone.export().as_bytes(), noon(3)).unwrap();
    let stale = laptop.import(early.as_bytes(), noon(3));
    assert_eq!((stale, laptop.run()), (Ok(Imported::default()), None));
}

#[test]
fn a_different_run_is_kept_beside_the_current_one() {
    let (mut phone, mut laptop) = (Store::new(None), Store::new(None));
    let first = phone.start_run(1, false, noon(0));
    laptop.start_run(2, false, noon(1));
    laptop.import(phone.export().as_bytes(), noon(2)).unwrap();
    let seeds = |store: &Store| -> Vec<u32> {
        let runs = store.run().into_iter().chain(store.other_runs());
        runs.map(|run| run.seed()).collect()
    };
    assert_eq!(seeds(&laptop), [2, 1]);
    assert_eq!(laptop.resume_run(&Run::new(9, false), noon(0)), None);
    laptop.resume_run(&first, noon(0)).unwrap();
    assert_eq!(seeds(&laptop), [1, 2]);
    laptop.start_run(3, false, noon(-1));
    assert_eq!(seeds(&laptop), [3, 2]);
}
