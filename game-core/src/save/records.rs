//! Records as JSON in storage, with memory standing in for whatever storage will not take.

use serde_json::Value;

use super::disk::Disk;
use super::format::Fields;
use super::kinds::codec;
use super::{Notice, Storage, StorageError, Subject, name};
use crate::puzzle::Fault;

/// With fewer keys than this, reading the records is quick enough without a summary.
const LONG_HISTORY: usize = 200;

/// The field of the summary that says how many keys storage had. Any other number means that
/// someone else has been writing.
const KEYS: &str = "keys";

#[derive(Default)]
pub(super) struct Records {
    disk: Option<Disk>,
    /// The records that could not be written.
    unsaved: Fields,
    /// The stored text that each of those was made from. Any other is another tab's.
    bases: Fields,
    /// The changes of an import, until they are all written.
    batch: Option<Fields>,
    /// Texts that can be neither used nor replaced, by name: newer ones, and damaged ones that there
    /// was no room to set aside.
    stuck: Vec<(String, String, Fault)>,
    /// Damaged records that only memory held.
    rejected: Fields,
    notices: Vec<Notice>,
    /// Lasting troubles that the player has been told of.
    told: Vec<Notice>,
}

impl Records {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Records {
        let mut records = Records {
            disk: storage.map(Disk::new),
            ..Records::default()
        };
        if records.disk.is_none() {
            records.tell_once(Notice::CannotSave);
        }
        records
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        if let Some(disk) = &mut self.disk
            && std::mem::take(&mut disk.found_damage)
        {
            self.notices.push(Notice::Damaged(Subject::History));
            self.drop_summary();
        }
        std::mem::take(&mut self.notices)
    }

    /// The record as it is now, whichever tab wrote it. Text that is not JSON comes as a string.
    pub fn get(&mut self, name: &str) -> Option<Value> {
        if let Some(json) = self.batch.as_ref().and_then(|batch| batch.get(name)) {
            return Some(json.clone());
        }
        let text = self.text(name);
        let parse = |text: String| text.parse().unwrap_or(Value::String(text));
        let Some(unsaved) = self.unsaved.get(name).cloned() else {
            let is_damaged = self.fault(name) == Some(Fault::Damaged);
            return text.filter(|_| !is_damaged).map(parse);
        };
        let other = text.filter(|text| self.bases[name].as_str() != Some(text));
        let Some((text, codec)) = other.zip(codec(name)) else {
            return Some(unsaved);
        };
        let merged = (codec.merge)(name, parse(text), unsaved.clone());
        let merged = merged.inspect_err(|&fault| self.refuse(name, fault));
        Some(merged.map_or(unsaved, |merged| merged.json))
    }

    /// The names that begin with `start`, in order. Its cost grows with history.
    pub fn names(&mut self, start: &str) -> Vec<String> {
        let stored = self.disk.iter_mut().flat_map(|disk| disk.names(start));
        let unsaved = self.unsaved.keys().filter(|name| name.starts_with(start));
        let mut names = Fields::new();
        for name in stored.chain(unsaved.cloned()) {
            names.insert(name, Value::Null);
        }
        names.into_iter().map(|(name, _)| name).collect()
    }

    /// Replaces a record with one that the caller has just made from [`Records::get`].
    pub fn put(&mut self, name: &str, json: Value) {
        if let Some(batch) = &mut self.batch {
            batch.insert(name.to_owned(), json);
            return;
        }
        // The summary stays true, though the number of keys may change.
        let (summary, count) = (self.summary(), self.count());
        if !self.write(name, &json) {
            return self.hold(name.to_owned(), json);
        }
        self.unsaved.remove(name);
        if !summary.is_empty() && count != self.count() {
            self.keep_summary(summary);
        }
        self.save_unsaved();
    }

    /// Holds back every [`Records::put`] until [`Records::commit`].
    pub fn begin(&mut self) {
        self.batch = Some(Fields::new());
    }

    /// Makes all of the changes held back or, if storage runs out of room, none.
    pub fn commit(&mut self) -> Result<(), StorageError> {
        let (batch, mut texts) = (self.batch.take().unwrap_or_default(), Fields::new());
        for (name, json) in &batch {
            if self.can_write(name) {
                texts.insert(name.clone(), json.to_string().into());
            }
        }
        self.drop_summary();
        if let Some(disk) = &mut self.disk {
            disk.set_all(texts)?;
        }
        for (name, json) in batch {
            match self.can_write(&name) {
                true => _ = self.unsaved.remove(&name),
                false => self.hold(name, json),
            }
        }
        Ok(())
    }

    /// Writes all that is waiting in memory and that storage now has room for, and says whether
    /// nothing is left.
    pub fn save_unsaved(&mut self) -> bool {
        for name in Vec::from_iter(self.unsaved.keys().cloned()) {
            if self.get(&name).is_some_and(|json| self.write(&name, &json)) {
                self.unsaved.remove(&name);
                self.drop_summary();
            }
        }
        self.unsaved.is_empty()
    }

    pub fn remove(&mut self, name: &str) {
        self.unsaved.remove(name);
        _ = self.remove_text(name);
    }

    /// Stops using a record, wherever it is, that does not fit its board.
    pub fn reject(&mut self, name: &str) {
        if let Some(json) = self.unsaved.remove(name) {
            let home = format!("{}{name}:0", name::DAMAGED);
            self.rejected.insert(home, json.to_string().into());
        }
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
            self.stuck.insert(0, (name.to_owned(), text, fault));
        }
        let damage = Notice::Damaged(codec(name).map_or(Subject::History, |codec| codec.subject));
        match fault {
            Fault::Newer => self.tell_once(Notice::Newer),
            Fault::Damaged if self.notices.contains(&damage) => {}
            Fault::Damaged => self.notices.push(damage),
        }
    }

    /// The texts that no record stands for: those set aside, and those stuck under their own key.
    pub fn unused(&mut self) -> Fields {
        let mut names = self.names(name::DAMAGED);
        for (name, _, fault) in self.stuck.clone() {
            let is_unused = fault == Fault::Damaged || self.unsaved.contains_key(&name);
            names.extend((is_unused && self.fault(&name).is_some()).then_some(name));
        }
        let mut texts = self.rejected.clone();
        texts.extend(self.disk.iter().flat_map(|disk| disk.stuck.clone()));
        for name in names {
            let text = self.text(&name);
            texts.insert(name, text.into());
        }
        texts
    }

    /// What has been worked out from the records, if that still describes them.
    pub fn summary(&mut self) -> Fields {
        match self.text(name::SUMMARY).map(|text| text.parse()) {
            None => {}
            Some(Ok(Value::Object(summary))) if summary.get(KEYS) == Some(&self.count().into()) => {
                return summary;
            }
            Some(_) => self.drop_summary(),
        }
        Fields::new()
    }

    /// Stores a summary of a long history. Other tabs would be misled by one that counted records
    /// which are only in this tab's memory.
    pub fn keep_summary(&mut self, mut summary: Fields) {
        let is_long = self.count() >= LONG_HISTORY || self.text(super::disk::PACKED).is_some();
        let is_wanted = is_long && self.unsaved.is_empty();
        // A new key may set off packing, so it is made before the keys are counted.
        if is_wanted
            && (self.text(name::SUMMARY).is_some() || self.set_text(name::SUMMARY, "").is_ok())
        {
            summary.insert(KEYS.into(), self.count().into());
            let text = Value::from(summary).to_string();
            if self.set_text(name::SUMMARY, &text).is_ok() {
                return;
            }
        }
        self.drop_summary();
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn drop_summary(&mut self) {
        _ = self.remove_text(name::SUMMARY);
    }

    /// Moves a damaged text to a key of its own, where it stays for whoever wants to mend it.
    fn set_aside(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.drop_summary();
        let mut homes = (1_u32..).map(|n| format!("{}{name}:{n}", name::DAMAGED));
        let home = homes.find(|home| self.text(home).is_none_or(|kept| kept == text));
        self.set_text(&home.unwrap_or_default(), text)
            .inspect_err(|_| self.tell_once(Notice::CannotSave))?;
        self.remove_text(name)
    }

    /// What is wrong with the stored text, if it is stuck.
    fn fault(&mut self, name: &str) -> Option<Fault> {
        let (_, text, fault) = self.stuck.iter().find(|(other, ..)| other == name)?.clone();
        (self.text(name) == Some(text)).then_some(fault)
    }

    fn can_write(&mut self, name: &str) -> bool {
        self.disk.is_some() && self.fault(name).is_none()
    }

    /// Says whether the record was written.
    fn write(&mut self, name: &str, json: &Value) -> bool {
        self.can_write(name)
            && (self.set_text(name, &json.to_string()))
                .inspect_err(|_| self.tell_once(Notice::CannotSave))
                .is_ok()
    }

    fn hold(&mut self, name: String, json: Value) {
        let base = self.text(&name).into();
        self.bases.insert(name.clone(), base);
        self.unsaved.insert(name, json);
        self.drop_summary();
    }

    fn count(&self) -> usize {
        self.disk.as_ref().map_or(0, Disk::count)
    }

    fn text(&mut self, name: &str) -> Option<String> {
        self.disk.as_mut()?.get(name)
    }

    fn set_text(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        self.disk.as_mut().ok_or(StorageError)?.set(name, text)
    }

    fn remove_text(&mut self, name: &str) -> Result<(), StorageError> {
        self.disk.as_mut().map_or(Ok(()), |disk| disk.remove(name))
    }

    fn tell_once(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.notices.push(notice);
        }
    }
}
