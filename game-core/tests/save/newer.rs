//! What other releases write.

use game_core::save::{Notice, Store};
use serde_json::{Value, json};

use super::fixture::FIXTURE;
use crate::support::disk::Disk;
use crate::support::path::file;
use crate::{carry, noon, records_of};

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
fn a_newer_record_that_cannot_be_merged_with_ours_is_left_out() {
    let disk = Disk::default();
    disk.tab().start_run(7, false, noon(0));
    let imported = disk.tab().import(&file(from_a_later_release()), noon(0));
    let imported = imported.unwrap();
    assert_eq!(
        (imported.added, imported.left_out),
        (4, vec!["scores".into()])
    );
    assert_eq!(disk.tab().scores().best_level, 1);
}

#[test]
fn the_stores_own_keys_are_neither_exported_nor_imported() {
    for name in ["summary", "damaged:scores:1", "packed"] {
        let disk = Disk::default();
        let own = file(json!({name: {"format": 1}}));
        assert_eq!(disk.tab().import(&own, noon(0)).unwrap().left_out, [name]);
        assert!(disk.contents().items.is_empty());
        disk.contents()
            .items
            .insert(format!("wellspring:{name}"), "{\"format\":1}".into());
        assert_eq!(records_of(&disk.tab().export()), json!({}));
    }
}

#[test]
fn the_first_releases_storage_reads_as_its_file_does() {
    let (mut stored, mut imported) = (Disk::with(&records_of(FIXTURE)).tab(), Store::new(None));
    imported.import(FIXTURE.as_bytes(), noon(9)).unwrap();
    let [one, other] = [&stored, &imported].map(|store| {
        let mut records = records_of(&store.export());
        // An import also lists the unfinished boards that it brings.
        let is_list = |name: &str| name == "last-board" || name.starts_with("in-play-");
        (records.as_object_mut().unwrap()).retain(|name, _| !is_list(name));
        records
    });
    assert_eq!(one, other);
    assert_eq!(stored.take_notices(), []);
}
