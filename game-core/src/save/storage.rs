use std::fmt;

/// Text kept under keys, such as a browser's `localStorage`. Other apps and tabs may share it.
pub trait Storage {
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;

    /// Puts `value` under `key`. On failure the old text must still be there.
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;

    /// Removes `key`, if it is there.
    fn remove(&mut self, key: &str);

    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;

    /// How many keys there are. Where this needs no list of them, a menu costs the same with any
    /// history.
    fn count(&self) -> usize {
        self.keys().len()
    }
}

/// The storage is full or will not be written to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

impl std::error::Error for StorageError {}

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("This browser’s storage is blocked or full.")
    }
}
