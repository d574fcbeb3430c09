use game_core::save::{Document, Imported, Notice, Store};
use serde::{Deserialize, Serialize};

use crate::support::disk::Disk;
use crate::{carry, noon};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Draft {
    title: String,
}

impl Document for Draft {
    const KIND: &'static str = "draft";
}

fn put(store: &mut Store, id: &str, title: &str, n: i32) {
    store.put_document(
        id,
        &Draft {
            title: title.into(),
        },
        noon(n),
    );
}

fn titles(store: &Store) -> Vec<String> {
    let drafts = store.documents::<Draft>().into_iter();
    drafts.map(|(_, draft)| draft.title).collect()
}

#[test]
fn documents_are_listed_newest_first_and_can_be_removed() {
    let disk = Disk::default();
    put(&mut disk.tab(), "a", "Île \"haute\" 💧", 0);
    put(&mut disk.tab(), "b", "second", 1);
    assert_eq!(titles(&disk.tab()), ["second", "Île \"haute\" 💧"]);
    put(&mut disk.tab(), "a", "third", 2);
    assert_eq!(disk.tab().documents::<Draft>()[0].0, "a");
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
    store.put_document("a", &Later { title: [1, 2] }, noon(0));
    assert_eq!(
        (titles(&store).len(), store.take_notices()),
        (0, vec![Notice::Newer])
    );
    assert!(store.export().contains("[1,2]"));
}
