//! Keeps keyboard focus somewhere useful.

use leptos::prelude::document;

use super::{clock, dom};

const HEADING: &str = "#screen h1, #hero:not([hidden]) h1";
const BOARD: &str = "[role=gridcell][tabindex='0']";
const RESTING: &str = "#app";
const REST_MILLISECONDS: i32 = 300;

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
fn on_screen() {
    _ = on(BOARD) || on(HEADING);
}

/// Moves focus to a screen or a board that is replacing the one that has it.
///
/// Orca says nothing about a move from an element that has just been removed. So focus rests on
/// the page first, and moves on from there.
pub fn hand_over() {
    on(RESTING);
    let move_on = || {
        if is_resting() {
            on_screen();
        }
    };
    clock::after_paint(move || clock::after(REST_MILLISECONDS, move_on));
}

pub fn is_resting() -> bool {
    is_on(RESTING)
}

/// Once the page has caught up, rescues focus if what held it has gone.
pub fn keep() {
    clock::after(0, || {
        if is_on("body, dialog:not([open]) *") && !on("dialog[open] button") {
            hand_over();
        }
    });
}
