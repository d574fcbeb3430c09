//! Playing as a guest, whose saves last as long as the tab. `web/words.js` decides who is one.
//!
//! Another player is another visit, so coming and going both load the page.

use leptos::prelude::{document, window};

use super::address;

pub fn is_on() -> bool {
    let root = document().document_element();
    root.is_some_and(|root| root.has_attribute("data-guest"))
}

/// Begins a guest's visit at `query`, which asks for one.
pub fn enter(query: &str) {
    _ = window().location().assign(&address::with_query(query));
}

/// Erases the guest's saves, and opens the device's own menu.
pub fn leave() {
    if let Ok(Some(session)) = window().session_storage() {
        for key in js_sys::Object::keys(&session)
            .iter()
            .filter_map(|key| key.as_string())
        {
            if key.starts_with("wellspring:") {
                _ = session.remove_item(&key);
            }
        }
    }
    _ = window().location().replace(&address::with_query(""));
}
