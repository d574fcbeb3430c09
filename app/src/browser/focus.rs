//! Keeps keyboard focus somewhere useful.

use leptos::prelude::document;

use super::{clock, dom};

const HEADING: &str = "#screen h1, #hero:not([hidden]) h1";
const BOARD: &str = "[role=gridcell][tabindex='0']";

/// Focuses the first element that matches `selector`, and says whether there was one.
pub fn on(selector: &str) -> bool {
    dom::find(selector).is_some_and(|element| element.focus().is_ok())
}

/// Whether the focused element matches `selector`.
pub fn is_on(selector: &str) -> bool {
    let focused = document().active_element();
    focused.is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// Focuses the screen's board or, failing that, its heading.
pub fn on_screen() {
    _ = on(BOARD) || on(HEADING);
}

/// Once the page has caught up, rescues focus if what held it has gone.
pub fn keep() {
    clock::after(0, || {
        if is_on("body, dialog:not([open]) *") {
            _ = on("dialog[open] button");
        }
        if is_on("body, dialog:not([open]) *") {
            on_screen();
        }
    });
}
