use std::cell::RefCell;
use std::fmt;

use super::format::{self, Codec, Record};
use super::record::document::DocumentRecord;
use super::records::{Change, Records};
use super::summary::Summary;
use super::{Notice, Storage};

/// All of a player's progress, and the rules for what is recorded.
///
/// It holds nothing in memory that storage holds: each call reads the few records that it needs
/// afresh. So a move costs the same with any history, and a stale tab cannot overwrite a newer one.
/// No method fails for want of storage; [`Store::take_notices`] has what the player should know.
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
        let records = self.records.get_mut();
        records.save_unsaved();
        !records.has_unsaved()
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
        self.records.borrow().names(start)
    }

    /// Replaces a record with one that the caller has just made from [`Store::get`].
    pub(crate) fn put<R: Record>(&mut self, name: &str, record: &R) {
        self.records.get_mut().put(Change {
            name: name.to_owned(),
            json: format::write(record),
            codec: Some(Codec::of::<R>()),
        });
    }

    /// Merges `record` into the one that is there, and writes only if that changes it.
    pub(crate) fn add<R: Record + Copy + PartialEq>(&mut self, name: &str, record: R) {
        let known = self.get::<R>(name);
        let merged = known.map_or(record, |known| known.merge(record));
        if Some(merged) != known {
            self.put(name, &merged);
        }
    }

    /// Sets aside a record that reads well but has turned out not to fit its board.
    pub(crate) fn reject(&self, name: &str) {
        self.records.borrow_mut().reject(name);
    }

    /// What has been worked out so far, which may be nothing.
    pub(crate) fn summary(&self) -> Summary {
        let mut records = self.records.borrow_mut();
        let summary = records.summary().filter(|_| !records.has_unsaved());
        summary.unwrap_or_default()
    }

    /// Adds to the summary, or brings it in line with a record that has just been written.
    pub(crate) fn amend_summary(&self, amend: impl FnOnce(&mut Summary)) {
        let mut records = self.records.borrow_mut();
        let known = records.summary().unwrap_or_default();
        let mut summary = known.clone();
        amend(&mut summary);
        if summary != known {
            records.keep_summary(summary);
        }
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").finish_non_exhaustive()
    }
}
