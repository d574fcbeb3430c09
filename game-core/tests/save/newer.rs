//! What other releases write, and what they can read.

use game_core::save::{ImportError, Notice, Store};
use serde_json::{Value, json};

use super::fixture::FIXTURE;
use crate::support::disk::Disk;
use crate::support::path::file;
use crate::{carry, noon};

fn records_of(file: &str) -> Value {
    serde_json::from_str::<Value>(file).unwrap()["records"].take()
}

fn from_a_later_release() -> Value {
    json!({
        "locks:L0abc": {"format": 1, "gates": [1, 2.5, {"open": true}]},
        "daily-locks:2027-01-04": {"format": 1, "on_time": false},
        "a \"quoted\" name": {"format": 3},
        "scores": {"format": 2, "top": "many"},
        "level:11": {"format": 1, "level": "11-7-1"},
    })
}

#[test]
fn newer_records_survive_import_and_export() {
    let (disk, newer) = (Disk::default(), from_a_later_release());
    let imported = disk.tab().import(&file(newer.clone()), noon(0)).unwrap();
    assert_eq!((imported.added, imported.newer), (5, 5));

    let (mut store, mut other) = (disk.tab(), Store::new(None));
    assert_eq!(
        (store.scores().high, store.take_notices()),
        (0, vec![Notice::Newer])
    );
    carry(&store, &mut other);
    assert_eq!(carry(&store, &mut other).added, 0);
    assert_eq!(records_of(&other.export()), newer);
    assert_eq!(store.take_notices(), []);
}

#[test]
fn a_newer_record_that_cannot_be_merged_with_ours_refuses_the_file() {
    let disk = Disk::default();
    disk.tab().start_run(7, false, noon(0));
    let before = disk.contents().items.clone();
    let refused = disk.tab().import(&file(from_a_later_release()), noon(0));
    assert_eq!(
        (refused, &disk.contents().items),
        (Err(ImportError::Newer), &before)
    );
}

#[test]
fn the_stores_own_keys_are_neither_exported_nor_imported() {
    for name in ["summary", "damaged:scores:1"] {
        let disk = Disk::default();
        let refused = disk
            .tab()
            .import(&file(json!({name: {"format": 1}})), noon(0));
        assert_eq!(
            refused,
            Err(ImportError::Damaged {
                record: name.into()
            })
        );
        disk.contents()
            .items
            .insert(format!("wellspring:{name}"), "{\"format\":1}".into());
        assert_eq!(records_of(&disk.tab().export()), json!({}));
    }
}

#[test]
fn every_field_of_the_first_release_is_still_written() {
    let mut store = Store::new(None);
    store.import(FIXTURE.as_bytes(), noon(9)).unwrap();
    let (old, new) = (records_of(FIXTURE), records_of(&store.export()));
    for (name, record) in old.as_object().unwrap() {
        for (field, value) in record.as_object().unwrap() {
            assert_eq!(&new[name][field], value, "{field} of {name}");
        }
    }
}

#[test]
fn the_first_releases_storage_reads_as_its_file_does() {
    let (disk, mut imported) = (Disk::default(), Store::new(None));
    for (name, record) in records_of(FIXTURE).as_object().unwrap() {
        disk.contents()
            .items
            .insert(format!("wellspring:{name}"), record.to_string());
    }
    imported.import(FIXTURE.as_bytes(), noon(9)).unwrap();
    let mut store = disk.tab();
    assert_eq!(store.export(), imported.export());
    assert_eq!(store.take_notices(), []);
}
