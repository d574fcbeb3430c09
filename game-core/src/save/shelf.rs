//! Records in storage, with memory standing in for whatever storage will not take.

use super::json::Fault;
use super::key::Key;
use super::record::Record;
use super::{Notice, Storage, StorageError};

/// What every key of ours begins with. No other key is ever read, written or removed.
const PREFIX: &str = "wellspring:";

pub(super) struct Shelf {
    storage: Option<Box<dyn Storage>>,
    /// Records that could not be written, in the order of their names.
    unsaved: Vec<(String, Record)>,
    /// Whose turn it is among `unsaved` to be written again.
    retries: usize,
    /// Damaged records that could not be set aside, and so must stay where they are.
    pinned: Vec<Key>,
    notices: Vec<Notice>,
    /// Lasting troubles that the player has been told of.
    told: Vec<Notice>,
}

/// What storage has under a key.
enum Stored {
    Nothing,
    Record(Record),
    /// Something that can be neither read nor replaced.
    Untouchable,
}

impl Shelf {
    pub fn new(storage: Option<Box<dyn Storage>>) -> Shelf {
        let mut shelf = Shelf {
            storage,
            unsaved: Vec::new(),
            retries: 0,
            pinned: Vec::new(),
            notices: Vec::new(),
            told: Vec::new(),
        };
        if shelf.storage.is_none() {
            shelf.tell_once(Notice::CannotSave);
        }
        shelf
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// The record as it is now, whichever tab wrote it.
    pub fn get(&mut self, key: Key) -> Option<Record> {
        let unsaved = self.place(&key.name()).ok();
        let unsaved = unsaved.map(|place| self.unsaved[place].1.clone());
        match (self.stored(key), unsaved) {
            (Stored::Record(stored), Some(unsaved)) => Some(stored.merge(unsaved)),
            (Stored::Record(stored), None) => Some(stored),
            (_, unsaved) => unsaved,
        }
    }

    /// Replaces a record with one that the caller has just made from [`Shelf::get`].
    pub fn put(&mut self, key: Key, record: Record) {
        let written = self.write(key, &record).unwrap_or_else(|StorageError| {
            self.tell_once(Notice::CannotSave);
            false
        });
        self.remember(key, (!written).then_some(record));
        if written {
            self.retry_one();
        }
    }

    /// Replaces all of these records or, if storage runs out of room, none.
    pub fn put_all(&mut self, records: Vec<(Key, Record)>) -> Result<(), StorageError> {
        let mut steps = Vec::new();
        for (key, record) in records {
            let before = self.text(key);
            let Ok(written) = self.write(key, &record) else {
                // Backwards, each old text finds the room that it had before.
                for (key, before, _) in steps.into_iter().rev() {
                    self.put_back(key, before);
                }
                return Err(StorageError);
            };
            steps.push((key, before, (!written).then_some(record)));
        }
        for (key, _, unsaved) in steps {
            self.remember(key, unsaved);
        }
        Ok(())
    }

    /// The keys whose names begin with `start`, in the order of their names.
    pub fn keys(&self, start: &str) -> Vec<Key> {
        let stored = self.storage.as_ref().map(|s| s.keys()).unwrap_or_default();
        let ours = stored.iter().filter_map(|name| name.strip_prefix(PREFIX));
        let unsaved = self.unsaved.iter().map(|(name, _)| name.as_str());
        let mut names = Vec::new();
        for name in ours.chain(unsaved).filter(|name| name.starts_with(start)) {
            if let Err(place) = names.binary_search(&name) {
                names.insert(place, name);
            }
        }
        names.into_iter().flat_map(Key::parse).collect()
    }

    /// Drops a record that reads well but has turned out not to fit its board.
    pub fn reject(&mut self, key: Key) {
        self.remember(key, None);
        match self.stored(key) {
            Stored::Record(_) => self.set_aside(key),
            _ => self.tell_of_damage(key),
        }
    }

    /// Moves a damaged record to a key of its own, where it stays for whoever wants to mend it.
    fn set_aside(&mut self, key: Key) {
        if let (Some(text), Some(storage)) = (self.text(key), &mut self.storage) {
            let mut homes = (1_u32..).map(|n| format!("{PREFIX}damaged:{}:{n}", key.name()));
            let home = homes.find(|home| storage.get(home).is_none_or(|kept| kept == text));
            match home.map(|home| storage.set(&home, &text)) {
                Some(Ok(())) => storage.remove(&full_name(key)),
                _ => {
                    self.pinned.push(key);
                    self.tell_once(Notice::CannotSave);
                }
            }
        }
        self.tell_of_damage(key);
    }

    fn tell_of_damage(&mut self, key: Key) {
        let notice = Notice::Damaged(key.subject());
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn text(&self, key: Key) -> Option<String> {
        self.storage.as_ref()?.get(&full_name(key))
    }

    fn stored(&mut self, key: Key) -> Stored {
        if self.pinned.contains(&key) {
            return Stored::Untouchable;
        }
        match self.text(key).map(|text| Record::parse(key, &text)) {
            None => Stored::Nothing,
            Some(Ok(record)) => Stored::Record(record),
            Some(Err(Fault::Newer)) => {
                self.tell_once(Notice::Newer);
                Stored::Untouchable
            }
            Some(Err(Fault::Damaged)) => {
                self.set_aside(key);
                match self.pinned.contains(&key) {
                    true => Stored::Untouchable,
                    false => Stored::Nothing,
                }
            }
        }
    }

    /// Says whether the record was written. It is not if there is no storage, or its key is taken.
    fn write(&mut self, key: Key, record: &Record) -> Result<bool, StorageError> {
        match (self.stored(key), &mut self.storage) {
            (Stored::Untouchable, _) | (_, None) => Ok(false),
            (_, Some(storage)) => storage.set(&full_name(key), &record.text()).map(|()| true),
        }
    }

    fn put_back(&mut self, key: Key, text: Option<String>) {
        match (&mut self.storage, text) {
            // If even that fails, the merged record stays, and it holds all that the old one did.
            (Some(storage), Some(text)) => _ = storage.set(&full_name(key), &text),
            (Some(storage), None) => storage.remove(&full_name(key)),
            (None, _) => {}
        }
    }

    /// Storage may have room again. Trying one record at a time keeps every move cheap.
    fn retry_one(&mut self) {
        self.retries = self.retries.wrapping_add(1);
        let turn = self.unsaved.get(self.retries % self.unsaved.len().max(1));
        if let Some(Ok(key)) = turn.map(|(name, _)| Key::parse(name))
            && let Some(record) = self.get(key)
            && self.write(key, &record) == Ok(true)
        {
            self.remember(key, None);
        }
    }

    fn place(&self, name: &str) -> Result<usize, usize> {
        self.unsaved
            .binary_search_by(|(known, _)| known.as_str().cmp(name))
    }

    fn remember(&mut self, key: Key, unsaved: Option<Record>) {
        let name = key.name();
        match (self.place(&name), unsaved) {
            (Ok(place), Some(record)) => self.unsaved[place].1 = record,
            (Err(place), Some(record)) => self.unsaved.insert(place, (name, record)),
            (Ok(place), None) => _ = self.unsaved.remove(place),
            (Err(_), None) => {}
        }
    }

    fn tell_once(&mut self, notice: Notice) {
        if !self.told.contains(&notice) {
            self.told.push(notice);
            self.notices.push(notice);
        }
    }
}

fn full_name(key: Key) -> String {
    format!("{PREFIX}{}", key.name())
}
