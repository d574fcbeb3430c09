//! The address bar and the browser's history.

use std::cell::Cell;

use leptos::prelude::window;
use leptos_router::location::{BrowserUrl, LocationProvider};
use wasm_bindgen::JsValue;

use super::clock;

/// How an address enters the history.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    New,
    Replace,
}

thread_local! {
    /// Counts changes of address, so that a retry can tell that it is out of date.
    static CHANGES: Cell<u32> = const { Cell::new(0) };
}

/// The query of the current address, without its `?`.
pub fn query() -> String {
    BrowserUrl::current().map_or_else(|_| String::new(), |url| url.search().to_owned())
}

/// The full address of this site with `query`, wherever the site is hosted.
pub fn with_query(query: &str) -> String {
    match BrowserUrl::current() {
        Ok(url) => [url.origin(), url.path(), query].concat(),
        Err(_) => query.to_owned(),
    }
}

/// Shows the site's address with `query`.
///
/// Browsers limit how fast a page may do this. The router's own navigation panics when Safari
/// refuses, so this one writes to the history itself, and tries again later.
pub fn show(query: String, entry: Entry) {
    let change = CHANGES.get().wrapping_add(1);
    CHANGES.set(change);
    let address = with_query(&query);
    let is_shown = || window().location().href().is_ok_and(|href| href == address);
    let Ok(history) = window().history() else {
        return;
    };
    if is_shown() {
        return;
    }
    _ = match entry {
        Entry::New => history.push_state_with_url(&JsValue::NULL, "", Some(&address)),
        Entry::Replace => history.replace_state_with_url(&JsValue::NULL, "", Some(&address)),
    };
    if !is_shown() {
        clock::after(1000, move || {
            if CHANGES.get() == change {
                show(query, entry);
            }
        });
    }
}
