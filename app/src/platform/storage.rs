//! Where saves are kept: `localStorage`, or for a guest `sessionStorage`.

use game_core::save::{Storage, StorageError};
use gloo_storage::Storage as _;
use leptos::prelude::window;

/// The browser's storage, unless it is blocked or missing.
pub fn open() -> Option<Box<dyn Storage>> {
    if super::guest::is_on() {
        return Some(Box::new(Local(window().session_storage().ok()??)));
    }
    // gloo throws past its `Result` when storage is blocked, so ask the browser first.
    window().local_storage().ok()??;
    Some(Box::new(Local(gloo_storage::LocalStorage::raw())))
}

/// Asks the browser not to clear the storage when it runs short of room.
pub fn ask_to_persist() {
    // Pages served without HTTPS have no storage manager.
    let manager = window().navigator().storage();
    if manager.is_object() {
        _ = manager.persist();
    }
}

/// Whether this is Safari, or another browser on iOS, which delete what has lain unused for a week.
/// An app on the Home Screen is spared.
pub fn expires() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let is_installed = js_sys::Reflect::get(&navigator, &"standalone".into());
    agent.contains("Safari/")
        && !agent.contains("Chrome/")
        && !is_installed.is_ok_and(|it| it.is_truthy())
}

/// Drops the language that `web/words.js` kept from a link.
pub fn forget_language_of_visit() {
    if let Ok(Some(session)) = window().session_storage() {
        _ = session.remove_item("wellspring:language");
    }
}

struct Local(web_sys::Storage);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
        self.0.set_item(key, value).map_err(|_| StorageError)
    }

    fn remove(&mut self, key: &str) {
        _ = self.0.remove_item(key);
    }

    fn count(&self) -> usize {
        self.0.length().unwrap_or(0) as usize
    }

    fn keys(&self) -> Vec<String> {
        (0..self.0.length().unwrap_or(0))
            .filter_map(|index| self.0.key(index).ok()?)
            .collect()
    }
}
