//! A stand-in for a browser's storage, shared between tabs.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use game_core::save::{Storage, StorageError, Store};
use serde_json::Value;

/// What a browser keeps for a site. It counts two bytes for each unit of UTF-16.
pub const QUOTA_BYTES: usize = 5 << 20;

#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub items: BTreeMap<String, String>,
    /// The most bytes that keys and values may take together.
    pub quota: Option<usize>,
    /// Bytes read, listed and written so far.
    pub traffic: usize,
}

impl Disk {
    pub fn tab(&self) -> Store {
        Store::new(Some(Box::new(self.clone())))
    }

    pub fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    /// A storage that holds these records, each under its own key.
    pub fn with(records: &Value) -> Disk {
        let disk = Disk::default();
        let records = records.as_object().unwrap().iter();
        let item = |(name, json): (_, &Value)| (format!("wellspring:{name}"), json.to_string());
        disk.contents().items = records.map(item).collect();
        disk
    }

    /// Leaves room for only `spare` more bytes.
    pub fn fill(&self, spare: usize) {
        let mut contents = self.contents();
        contents.quota = Some(contents.size() + spare);
    }
}

impl Contents {
    fn size(&self) -> usize {
        self.items.iter().map(|(k, v)| k.len() + v.len()).sum()
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        let value = self.contents().items.get(key).cloned();
        self.contents().traffic += key.len() + value.as_ref().map_or(0, String::len);
        value
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        assert!(key.starts_with("wellspring:"));
        let mut contents = self.contents();
        contents.traffic += key.len() + value.len();
        let freed = contents.items.get(key).map_or(0, |v| key.len() + v.len());
        let overflows = |quota| contents.size() - freed + key.len() + value.len() > quota;
        if contents.quota.is_some_and(overflows) {
            return Err(StorageError);
        }
        contents.items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        assert!(key.starts_with("wellspring:"));
        self.contents().items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        let keys: Vec<String> = self.contents().items.keys().rev().cloned().collect();
        self.contents().traffic += keys.concat().len();
        keys
    }

    fn count(&self) -> usize {
        self.contents().items.len()
    }
}
