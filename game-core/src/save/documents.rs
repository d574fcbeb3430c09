//! Things that a player makes, such as the Workshop's drafts.

use std::cmp::Reverse;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::{fields, typed};
use super::record::document::DocumentRecord;
use super::{Moment, Store, name};
use crate::puzzle::Fault;

/// A struct that the store keeps under an id of the caller's choosing, and exports with the rest.
///
/// If an import brings another version of one, the later takes its id, and the earlier is kept
/// under a longer id.
pub trait Document: Serialize + DeserializeOwned {
    /// Its name in saves, in lower-case letters. It can never change.
    const KIND: &'static str;
}

fn name_of<D: Document>(id: &str) -> String {
    format!("{}{}:{id}", name::DOCUMENTS, D::KIND)
}

impl Store {
    /// The document with this id.
    pub fn document<D: Document>(&self, id: &str) -> Option<D> {
        self.stamped(&name_of::<D>(id))
            .map(|(_, document)| document)
    }

    /// Every document of a kind with its id, the last changed first.
    pub fn documents<D: Document>(&self) -> Vec<(String, D)> {
        let start = name_of::<D>("");
        let with_id = |name: String| Some((name[start.len()..].to_owned(), self.stamped(&name)?));
        let mut all: Vec<_> = self.names(&start).into_iter().filter_map(with_id).collect();
        all.sort_by_key(|&(_, (stamp, _))| Reverse(stamp));
        all.into_iter()
            .map(|(id, (_, document))| (id, document))
            .collect()
    }

    /// Saves a document, in place of any with this id.
    pub fn put_document<D: Document>(&mut self, id: &str, document: &D, now: Moment) {
        let (name, body) = (name_of::<D>(id), fields(document).into());
        let known = self.get::<DocumentRecord>(&name);
        if known.as_ref().is_none_or(|known| known.body != body) {
            let stamp = now.after(known.map_or(0, |known| known.stamp));
            self.put(&name, &DocumentRecord { stamp, body });
        }
    }

    /// Like [`Store::put_document`], and it becomes the last changed even if it is the same.
    pub(crate) fn touch_document<D: Document>(&mut self, id: &str, document: &D, now: Moment) {
        let (name, body) = (name_of::<D>(id), fields(document).into());
        let known = self.get::<DocumentRecord>(&name);
        let stamp = now.after(known.map_or(0, |known| known.stamp));
        self.put(&name, &DocumentRecord { stamp, body });
    }

    /// Deletes a document here. A file that holds it brings it back.
    pub fn remove_document<D: Document>(&mut self, id: &str) {
        self.records.get_mut().remove(&name_of::<D>(id));
    }

    fn stamped<D: Document>(&self, name: &str) -> Option<(u64, D)> {
        let DocumentRecord { stamp, body } = self.get(name)?;
        // It may use what a later release has added, so it stays where it is.
        let keep = |_: &Fault| self.records.borrow_mut().refuse(name, Fault::Newer);
        Some((stamp, typed(&body).inspect_err(keep).ok()?))
    }
}
