//! Records as JSON in storage, with memory standing in for whatever storage will not take.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::format::{Codec, fields, typed};
use super::summary::Summary;
use super::{Notice, Storage, StorageError, name};
use crate::puzzle::Fault;

/// What every key of ours begins with. No other key is ever read, written or removed.
const PREFIX: &str = "wellspring:";

/// With fewer keys than this, reading the records is quick enough without a summary.
const LONG_HISTORY: usize = 200;

#[derive(Default)]
pub(super) struct Records {
    storage: Option<Box<dyn Storage>>,
    unsaved: BTreeMap<String, Unsaved>,
    /// Texts that can be neither used nor replaced: newer ones, and damaged ones that there was no
    /// room to set aside.
    stuck: BTreeMap<String, (String, Fault)>,
    notices: Vec<Notice>,
    /// Lasting troubles that the player has been told of.
    told: Vec<Notice>,
}

/// A record that could not be written.
#[derive(Clone)]
struct Unsaved {
    json: Value,
    /// The stored text that it was made from. Any other is another tab's, and has to be merged.
    base: Option<String>,
    /// A record of an unknown kind has none.
    codec: Option<Codec>,
}

/// A record to write.
pub(super) struct Change {
    pub name: String,
    pub json: Value,
    pub codec: Option<Codec>,
}

impl Records {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Records {
        let mut records = Records {
            storage,
            ..Records::default()
        };
        if records.storage.is_none() {
            records.tell_once(Notice::CannotSave);
        }
        records
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The record as it is now, whichever tab wrote it. Text that is not JSON comes as a string.
    pub fn get(&mut self, name: &str) -> Option<Value> {
        let text = self.text(name);
        let parse = |text: String| serde_json::from_str(&text).unwrap_or(Value::String(text));
        let Some(unsaved) = self.unsaved.get(name).cloned() else {
            return text
                .filter(|_| self.fault(name) != Some(Fault::Damaged))
                .map(parse);
        };
        match (
            text.filter(|text| Some(text) != unsaved.base.as_ref()),
            unsaved.codec,
        ) {
            (Some(text), Some(codec)) => {
                let merged = (codec.merge)(name, parse(text), unsaved.json.clone());
                Some(
                    merged
                        .inspect_err(|&fault| self.refuse(name, fault))
                        .unwrap_or(unsaved.json),
                )
            }
            _ => Some(unsaved.json),
        }
    }

    /// The names that begin with `start`, in order. Its cost grows with history.
    pub fn names(&self, start: &str) -> Vec<String> {
        let stored = self.storage.as_ref().map(|s| s.keys()).unwrap_or_default();
        let ours = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let all = ours.chain(self.unsaved.keys().map(String::as_str));
        let names: BTreeSet<&str> = all.filter(|name| name.starts_with(start)).collect();
        names.into_iter().map(str::to_owned).collect()
    }

    /// Replaces a record with one that the caller has just made from [`Records::get`].
    pub fn put(&mut self, change: Change) {
        let is_new = self.text(&change.name).is_none();
        let summary = is_new.then(|| self.summary()).flatten();
        let written = self
            .write(&change.name, &change.json)
            .unwrap_or_else(|StorageError| {
                self.tell_once(Notice::CannotSave);
                false
            });
        self.settle(change, written);
        if let Some(summary) = summary {
            self.keep_summary(summary);
        }
        if written {
            self.save_unsaved();
        }
    }

    /// Makes all of these changes or, if storage runs out of room, none.
    pub fn put_all(&mut self, changes: Vec<Change>) -> Result<(), StorageError> {
        self.drop_summary();
        let mut steps = Vec::new();
        for change in changes {
            let before = self.text(&change.name);
            match self.write(&change.name, &change.json) {
                Ok(written) => steps.push((change, before, written)),
                Err(error) => {
                    // Backwards, each old text finds the room that it had before. If even that
                    // fails, the merged record stays, and it holds all that the old one did.
                    for (change, before, _) in steps.into_iter().rev() {
                        _ = self.set_text(&change.name, before.as_deref());
                    }
                    return Err(error);
                }
            }
        }
        for (change, _, written) in steps {
            self.settle(change, written);
        }
        Ok(())
    }

    /// Writes all that is waiting in memory and that storage now has room for.
    pub fn save_unsaved(&mut self) {
        let names: Vec<String> = self.unsaved.keys().cloned().collect();
        for name in names {
            if let Some(json) = self.get(&name)
                && self.write(&name, &json) == Ok(true)
            {
                self.unsaved.remove(&name);
                self.drop_summary();
            }
        }
    }

    /// Stops using a record, wherever it is, that does not fit its board.
    pub fn reject(&mut self, name: &str) {
        self.unsaved.remove(name);
        self.refuse(name, Fault::Damaged);
    }

    /// Keeps a stored text that cannot be used from being overwritten, and tells the player.
    pub fn refuse(&mut self, name: &str, fault: Fault) {
        if self.fault(name).is_some() {
            return;
        }
        if let Some(text) = self.text(name)
            && (fault == Fault::Newer || self.set_aside(name, &text).is_err())
        {
            self.stuck.insert(name.to_owned(), (text, fault));
        }
        let damage = Notice::Damaged(name::subject(name));
        match fault {
            Fault::Newer => self.tell_once(Notice::Newer),
            Fault::Damaged if self.notices.contains(&damage) => {}
            Fault::Damaged => self.notices.push(damage),
        }
    }

    /// The summary, if it still describes the records.
    pub fn summary(&mut self) -> Option<Summary> {
        let json = serde_json::from_str(&self.text(name::SUMMARY)?).unwrap_or_default();
        let summary = typed::<Summary>(&json)
            .ok()
            .filter(|summary| summary.keys == self.count());
        if summary.is_none() {
            self.drop_summary();
        }
        summary
    }

    /// Stores a summary of a long history. Other tabs would be misled by one that counted records
    /// which are only in this tab's memory.
    pub fn keep_summary(&mut self, summary: Summary) {
        let keys = self.count() + usize::from(self.text(name::SUMMARY).is_none());
        if keys >= LONG_HISTORY && self.unsaved.is_empty() {
            let text = Value::from(fields(&Summary { keys, ..summary })).to_string();
            if self.set_text(name::SUMMARY, Some(&text)).is_ok() {
                return;
            }
        }
        self.drop_summary();
    }

    fn drop_summary(&mut self) {
        _ = self.set_text(name::SUMMARY, None);
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Moves a damaged text to a key of its own, where it stays for whoever wants to mend it.
    fn set_aside(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.drop_summary();
        let mut homes = (1_u32..).map(|n| format!("{}{name}:{n}", name::DAMAGED));
        let home = homes.find(|home| self.text(home).is_none_or(|kept| kept == text));
        self.set_text(&home.unwrap_or_default(), Some(text))
            .inspect_err(|_| self.tell_once(Notice::CannotSave))?;
        self.set_text(name, None)
    }

    /// What is wrong with the stored text, if it is stuck.
    fn fault(&self, name: &str) -> Option<Fault> {
        let (text, fault) = self.stuck.get(name)?;
        (self.text(name).as_ref() == Some(text)).then_some(*fault)
    }

    /// Says whether the record was written. It is not if there is no storage, or its key is taken.
    fn write(&mut self, name: &str, json: &Value) -> Result<bool, StorageError> {
        if self.storage.is_none() || self.fault(name).is_some() {
            return Ok(false);
        }
        self.set_text(name, Some(&json.to_string())).map(|()| true)
    }

    fn settle(&mut self, Change { name, json, codec }: Change, written: bool) {
        if written {
            self.unsaved.remove(&name);
        } else {
            let base = self.text(&name);
            self.unsaved.insert(name, Unsaved { json, base, codec });
            self.drop_summary();
        }
    }

    fn count(&self) -> usize {
        self.storage.as_ref().map_or(0, |storage| storage.count())
    }

    fn text(&self, name: &str) -> Option<String> {
        self.storage.as_ref()?.get(&format!("{PREFIX}{name}"))
    }

    fn set_text(&mut self, name: &str, text: Option<&str>) -> Result<(), StorageError> {
        match (&mut self.storage, text) {
            (Some(storage), Some(text)) => storage.set(&format!("{PREFIX}{name}"), text)?,
            (Some(storage), None) => storage.remove(&format!("{PREFIX}{name}")),
            (None, _) => {}
        }
        Ok(())
    }

    fn tell_once(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.notices.push(notice);
        }
    }
}
