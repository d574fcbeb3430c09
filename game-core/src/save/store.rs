use std::cell::RefCell;
use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::format::{self, Record, typed};
use super::record::document::DocumentRecord;
use super::record::settings::Choices;
use super::records::Records;
use super::{ImportError, Imported, Moment, Notice, Settings, Storage, file, name};

/// All of a player's progress, and the rules for what is recorded.
///
/// Each call reads the few records that it needs afresh. So a move costs the same with any history,
/// and a stale tab cannot overwrite a newer one. No method fails for want of storage;
/// [`Store::take_notices`] has what the player should know.
pub struct Store {
    /// Reading can set a damaged record aside, which need not make every reader `&mut`.
    pub(super) records: RefCell<Records>,
    /// The documents deleted in this visit, the last first.
    pub(super) removed: Vec<(String, DocumentRecord)>,
}

impl Store {
    /// A store on `storage`, or in memory alone if there is none.
    pub fn new(storage: Option<Box<dyn Storage>>) -> Store {
        Store {
            records: RefCell::new(Records::new(storage)),
            removed: Vec::new(),
        }
    }

    /// What the player has not yet been told. Any other call may add to it.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.records.get_mut().take_notices()
    }

    /// Writes the records that have been waiting in memory for room in storage, and says whether
    /// all is saved now. Every move that is saved does this too.
    pub fn save_unsaved(&mut self) -> bool {
        self.records.get_mut().save_unsaved()
    }

    /// The settings as last set, in any tab.
    pub fn settings(&self) -> Settings {
        let choices: Choices = self.get(name::SETTINGS).unwrap_or_default();
        choices.settings().unwrap_or_default()
    }

    /// Saves the settings. Change a fresh [`Store::settings`], so as to keep another tab's changes.
    pub fn set_settings(&mut self, settings: Settings, now: Moment) {
        let mut choices: Choices = self.get(name::SETTINGS).unwrap_or_default();
        if choices.choose(&settings, now) {
            self.put(name::SETTINGS, &choices);
        }
    }

    /// Every record, and whatever has been set aside, as JSON with a record on each line.
    pub fn export(&self) -> String {
        file::export(self)
    }

    /// Merges a file from [`Store::export`] into what is here. It leaves out any record that it
    /// cannot use, and on an error changes nothing. Games in hand catch up on their next action.
    pub fn import(&mut self, bytes: &[u8], now: Moment) -> Result<Imported, ImportError> {
        file::import(self, bytes, now)
    }

    pub(crate) fn get<R: Record>(&self, name: &str) -> Option<R> {
        let mut records = self.records.borrow_mut();
        let record = format::read(name, records.get(name)?);
        record
            .inspect_err(|&fault| records.refuse(name, fault))
            .ok()
    }

    /// The names that begin with `start`. Its cost grows with history: no move uses it.
    pub(crate) fn names(&self, start: &str) -> Vec<String> {
        self.records.borrow_mut().names(start)
    }

    /// Replaces a record with one that the caller has just made from [`Store::get`].
    pub(crate) fn put(&self, name: &str, record: &impl Record) {
        self.records.borrow_mut().put(name, format::write(record));
    }

    /// Merges `record` into the one that is there, and writes only if that changes it.
    pub(crate) fn add<R: Record + PartialEq>(&self, name: &str, record: R) {
        let known = self.get::<R>(name);
        let merged = known
            .clone()
            .into_iter()
            .fold(record, |new, known| known.merge(new));
        if Some(&merged) != known.as_ref() {
            self.put(name, &merged);
        }
    }

    pub(crate) fn remove(&self, name: &str) {
        self.records.borrow_mut().remove(name);
    }

    /// Sets aside a record that reads well but has turned out not to fit its board.
    pub(crate) fn reject(&self, name: &str) {
        self.records.borrow_mut().reject(name);
    }

    /// What was worked out from a long history under `key`, unless that has been dropped.
    pub(crate) fn summed<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let mut records = self.records.borrow_mut();
        let json = records.summary().remove(key);
        typed(&json.filter(|json| !json.is_null() && !records.has_unsaved())?).ok()
    }

    /// Keeps what has been worked out, or with `None` drops it.
    pub(crate) fn sum(&self, key: &str, value: Option<impl Serialize>) {
        self.set_summed(key, serde_json::to_value(value).unwrap_or_default());
    }

    fn set_summed(&self, key: &str, json: Value) {
        let mut records = self.records.borrow_mut();
        let mut summary = records.summary();
        if *summary.get(key).unwrap_or(&Value::Null) != json {
            summary.insert(key.to_owned(), json);
            records.keep_summary(summary);
        }
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").finish_non_exhaustive()
    }
}
