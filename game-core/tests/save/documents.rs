use game_core::save::{Document, Imported, Notice, Store};
use serde::{Deserialize, Serialize};

use crate::support::disk::Disk;
use crate::{carry, day, noon};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Draft {
    title: String,
}

impl Document for Draft {
    const KIND: &'static str = "draft";
}

fn draft(title: &str) -> Draft {
    Draft {
        title: title.into(),
    }
}

fn put(store: &mut Store, id: &str, title: &str, n: i32) {
    let base = store.document(id);
    assert!(!store.put_document(id, base.as_ref(), &draft(title), noon(n)));
}

fn titles(store: &Store) -> Vec<String> {
    let drafts = store.documents::<Draft>().into_iter();
    drafts.map(|kept| kept.document.title).collect()
}

#[test]
fn documents_are_listed_newest_first_and_can_be_removed() {
    let disk = Disk::default();
    put(&mut disk.tab(), "a", "Île \"haute\" 💧", 0);
    put(&mut disk.tab(), "b", "second", 1);
    assert_eq!(titles(&disk.tab()), ["second", "Île \"haute\" 💧"]);
    put(&mut disk.tab(), "a", "third", 2);
    assert_eq!(disk.tab().documents::<Draft>()[0].id, "a");
    disk.tab().remove_document::<Draft>("a");
    assert_eq!(
        (disk.tab().document::<Draft>("a"), titles(&disk.tab()).len()),
        (None, 1)
    );
}

#[test]
fn an_import_keeps_both_versions_of_a_document() {
    let (mut phone, mut laptop) = (Store::new(None), Disk::default().tab());
    put(&mut laptop, "a", "earlier", 0);
    put(&mut phone, "a", "later", 1);
    carry(&phone, &mut laptop);
    carry(&laptop, &mut phone);
    assert_eq!([titles(&phone), titles(&laptop)], [["later", "earlier"]; 2]);
    assert_eq!(laptop.document::<Draft>("a").unwrap().title, "later");
    assert_eq!(carry(&phone, &mut laptop), Imported::default());
}

#[test]
fn a_document_that_cannot_be_read_is_left_alone() {
    #[derive(Serialize, Deserialize)]
    struct Later {
        title: [u8; 2],
    }
    impl Document for Later {
        const KIND: &'static str = Draft::KIND;
    }
    let mut store = Disk::default().tab();
    store.put_document("a", None, &Later { title: [1, 2] }, noon(0));
    assert_eq!(
        (titles(&store).len(), store.take_notices()),
        (0, vec![Notice::Newer])
    );
    assert!(store.export().contains("[1,2]"));
}

#[test]
fn an_older_copy_overwrites_nothing() {
    let (disk, old) = (Disk::default(), draft("old"));
    put(&mut disk.tab(), "a", "old", 0);
    put(&mut disk.tab(), "a", "new", 1);
    let mut stale = disk.tab();
    assert!(!stale.put_document("a", Some(&old), &old, noon(2)));
    assert_eq!(titles(&stale), ["new"]);
    assert_eq!(stale.documents::<Draft>()[0].changed, day(1));
    assert!(stale.put_document("a", Some(&old), &draft("edited"), noon(2)));
    assert_eq!(titles(&stale), ["edited", "new"]);
}

#[test]
fn a_deletion_outlasts_an_import_deletes_nothing_elsewhere_and_can_be_undone() {
    let (mut phone, mut laptop) = (Disk::default().tab(), Disk::default().tab());
    put(&mut phone, "a", "first", 0);
    carry(&phone, &mut laptop);
    put(&mut phone, "a", "second", 1);
    phone.remove_document::<Draft>("a");
    carry(&laptop, &mut phone);
    carry(&phone, &mut laptop);
    assert!(titles(&phone).is_empty());
    assert_eq!(titles(&laptop), ["first"]);

    assert_eq!(phone.removed_documents::<Draft>()[0].id, "a");
    phone.restore_document::<Draft>("a");
    assert_eq!(titles(&phone), ["second"]);
    assert_eq!(phone.removed_documents::<Draft>(), []);

    phone.remove_document::<Draft>("a");
    put(&mut laptop, "a", "new work", 2);
    carry(&laptop, &mut phone);
    assert_eq!(titles(&phone), ["new work"]);
}
