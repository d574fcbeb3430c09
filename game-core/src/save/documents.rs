//! Things that a player makes, such as the Workshop's drafts.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::format::{fields, typed};
use super::record::document::DocumentRecord;
use super::{Moment, Store, name};
use crate::Date;
use crate::puzzle::Fault;

/// A struct that the store keeps under an id of the caller's choosing, and exports with the rest.
///
/// If an import brings another version of one, the later takes its id, and the earlier is kept
/// under a longer id.
pub trait Document: Serialize + DeserializeOwned {
    /// Its name in saves, in lower-case letters. It can never change.
    const KIND: &'static str;
}

/// A document as it is listed.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept<D> {
    /// What it is kept under.
    pub id: String,
    /// The player's date when it was last changed.
    pub changed: Date,
    /// What it holds.
    pub document: D,
}

fn name_of<D: Document>(id: &str) -> String {
    format!("{}{}:{id}", name::DOCUMENTS, D::KIND)
}

impl Store {
    /// The document with this id.
    pub fn document<D: Document>(&self, id: &str) -> Option<D> {
        let name = name_of::<D>(id);
        self.read_document(&name, &self.get(&name)?)
    }

    /// Every document of a kind, the last changed first.
    pub fn documents<D: Document>(&self) -> Vec<Kept<D>> {
        self.list(&self.document_records(&name_of::<D>("")))
    }

    /// Saves a document that was made from `base`: the copy last loaded or saved, if any.
    ///
    /// One that equals `base` is no change. If another tab has changed it since `base`, that
    /// version is kept under a longer id, and the answer is `true`.
    pub fn put_document<D: Document>(
        &mut self,
        id: &str,
        base: Option<&D>,
        document: &D,
        now: Moment,
    ) -> bool {
        let body = |document: &D| Value::from(fields(document));
        // Reading fills in the defaults that an earlier release did not write.
        let stored = self.document::<D>(id).as_ref().map(body);
        let (base, body) = (base.map(body), body(document));
        let is_change = base.as_ref() != Some(&body) && stored.as_ref() != Some(&body);
        let forks = is_change && stored.is_some() && stored != base;
        if is_change {
            self.change_document(&name_of::<D>(id), body, forks, now);
        }
        forks
    }

    /// Deletes a document. No import brings it back, unless it has been changed elsewhere since.
    pub fn remove_document<D: Document>(&mut self, id: &str) {
        let name = name_of::<D>(id);
        if let Some(record) = self.get(&name).filter(DocumentRecord::is_live) {
            self.put(&name, &record.deleted());
            self.removed.retain(|(other, _)| *other != name);
            self.removed.insert(0, (name, record));
        }
    }

    /// The documents of a kind that were deleted in this visit, the last deleted first.
    pub fn removed_documents<D: Document>(&self) -> Vec<Kept<D>> {
        self.list(&self.removed)
    }

    /// Brings back one of [`Store::removed_documents`] as it was.
    pub fn restore_document<D: Document>(&mut self, id: &str) {
        let name = name_of::<D>(id);
        let Some(place) = self.removed.iter().position(|(other, _)| *other == name) else {
            return;
        };
        let (_, record) = self.removed.remove(place);
        match self.get(&name).filter(DocumentRecord::is_live) {
            Some(_) => self.put(&record.side_name(&name), &record),
            None => self.put(&name, &record),
        }
    }

    fn change_document(&mut self, name: &str, body: Value, forks: bool, now: Moment) {
        let known = self.get::<DocumentRecord>(name).unwrap_or_default();
        if forks {
            self.put(&known.side_name(name), &known);
        }
        let (stamp, offset) = (now.after(known.stamp), now.offset);
        let record = DocumentRecord {
            stamp,
            offset,
            body,
        };
        self.put(name, &record);
    }

    fn document_records(&self, start: &str) -> Vec<(String, DocumentRecord)> {
        let mut all: Vec<(String, DocumentRecord)> = Vec::new();
        for name in self.names(start) {
            if let Some(record) = self.get(&name).filter(DocumentRecord::is_live) {
                let place = all.partition_point(|(_, other)| other.stamp >= record.stamp);
                all.insert(place, (name, record));
            }
        }
        all
    }

    fn list<D: Document>(&self, records: &[(String, DocumentRecord)]) -> Vec<Kept<D>> {
        let start = name_of::<D>("");
        let kept = |(name, record): &(String, DocumentRecord)| {
            Some(Kept {
                id: name.strip_prefix(&start)?.to_owned(),
                changed: Moment::new(record.stamp as i64, record.offset).date(),
                document: self.read_document(name, record)?,
            })
        };
        records.iter().filter_map(kept).collect()
    }

    fn read_document<D: Document>(&self, name: &str, record: &DocumentRecord) -> Option<D> {
        // It may use what a later release has added, so it stays where it is.
        let keep = |_: &Fault| self.records.borrow_mut().refuse(name, Fault::Newer);
        let body = record.is_live().then_some(&record.body)?;
        typed(body).inspect_err(keep).ok()
    }
}
