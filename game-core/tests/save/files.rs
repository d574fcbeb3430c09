use game_core::save::{ImportError, Imported, MAX_IMPORT_BYTES, Store};

use super::fixture::FIXTURE;
use crate::support::disk::Disk;
use crate::{noon, win_levels};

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
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    for resaved in [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&indented, u16::to_le_bytes),
        value.to_string().into_bytes(),
        marked.into_bytes(),
    ] {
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
    let damaged = |name: &str| Damaged {
        record: name.into(),
    };
    for (bytes, error) in [
        (vec![b' '; MAX_IMPORT_BYTES + 1], TooLarge),
        (b"\xEF\xBB\xBF\r\n".to_vec(), Empty),
        (b"\x89PNG\r\n".to_vec(), WrongFile),
        (b"{\"name\":\"wellspring\"}".to_vec(), WrongFile),
        (vec![b'['; 100_000], WrongFile),
        (FIXTURE[..FIXTURE.len() / 2].into(), CutShort),
        (edit("{\n", "{\n,"), Malformed { line: 2 }),
        (edit("\"format\":1", "\"format\":2"), Newer),
        (edit("\"lives\":2", "\"lives\":99"), damaged("run:7")),
        (edit("\"score\":4110", "\"score\":5"), damaged("run:7")),
        (edit("lesson:2", "lesson:1"), damaged("lesson:1")),
        (edit("lesson:2", "lesson:258"), damaged("lesson:258")),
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
fn of_two_states_of_a_run_that_are_as_far_the_later_wins_even_if_it_has_ended() {
    let (mut phone, mut laptop) = (Store::new(None), Store::new(None));
    let mut run = phone.start_run(7, false, noon(0));
    let early = phone.export();
    laptop.import(early.as_bytes(), noon(0)).unwrap();
    win_levels(&mut phone, &mut run, 1, noon(1));
    laptop.switch_run(7, noon(2)).unwrap();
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
    phone.start_run(1, false, noon(0));
    laptop.start_run(2, false, noon(1));
    laptop.import(phone.export().as_bytes(), noon(2)).unwrap();
    let seeds = |store: &Store| -> Vec<u32> {
        let runs = store.run().into_iter().chain(store.other_runs());
        runs.map(|run| run.seed()).collect()
    };
    assert_eq!(seeds(&laptop), [2, 1]);
    assert_eq!(laptop.switch_run(9, noon(0)), None);
    laptop.switch_run(1, noon(0)).unwrap();
    assert_eq!(seeds(&laptop), [1, 2]);
    laptop.start_run(3, false, noon(-1));
    assert_eq!(seeds(&laptop), [3, 2]);
}
