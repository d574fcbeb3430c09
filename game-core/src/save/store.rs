use std::cell::RefCell;
use std::fmt;

use super::key::Key;
use super::record::Record;
use super::shelf::Shelf;
use super::{Moment, Notice, Storage};

/// All of a player's progress, and the rules for what is recorded.
///
/// It caches nothing that storage holds: each call reads the few records that it needs afresh.
/// So a move costs the same with any history, and a stale tab cannot overwrite a newer one.
/// No method fails for want of storage; [`Store::take_notices`] has what the player should know.
pub struct Store {
    /// Reading can set a damaged record aside, which need not make every reader `&mut`.
    pub(super) shelf: RefCell<Shelf>,
    /// Daily boards that were opened in time for a streak, and when.
    pub(super) opened: Vec<(Key, Moment)>,
}

impl Store {
    /// A store on `storage`, or in memory alone if there is none.
    pub fn new(storage: Option<Box<dyn Storage>>) -> Store {
        Store {
            shelf: RefCell::new(Shelf::new(storage)),
            opened: Vec::new(),
        }
    }

    /// What the player has not yet been told. Any other call may add to it.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.shelf.get_mut().take_notices()
    }

    pub(super) fn get(&self, key: Key) -> Option<Record> {
        self.shelf.borrow_mut().get(key)
    }

    /// Every record whose name begins with `start`. Its cost grows with history: no move uses it.
    pub(super) fn scan(&self, start: &str) -> Vec<(Key, Record)> {
        let keys = self.shelf.borrow().keys(start);
        let with_record = |key| Some((key, self.get(key)?));
        keys.into_iter().filter_map(with_record).collect()
    }

    pub(super) fn put(&mut self, key: Key, record: Record) {
        self.shelf.get_mut().put(key, record);
    }

    /// Merges `record` into the one that is there, and writes only if that changes it.
    pub(super) fn add(&mut self, key: Key, record: Record) {
        if let Some(merged) = merge_into(self.get(key), record) {
            self.put(key, merged);
        }
    }

    pub(super) fn reject(&self, key: Key) {
        self.shelf.borrow_mut().reject(key);
    }
}

/// The merge of both, unless `known` already holds all of `record`.
pub(super) fn merge_into(known: Option<Record>, record: Record) -> Option<Record> {
    match known {
        Some(known) => Some(known.clone().merge(record)).filter(|merged| *merged != known),
        None => Some(record),
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Store").finish_non_exhaustive()
    }
}
