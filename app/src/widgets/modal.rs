//! What makes a dialog modal, done by hand as the ARIA pattern describes.
//!
//! Orca says nothing when `showModal` opens a dialog, and reads out every live region again when
//! that dialog closes.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::platform::focus;

const CONTROLS: &str = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/// What stays alive behind a dialog. A live region would be read again on coming back.
const SPARED: &str = "[aria-live], [role=status], .shield, .veil";

/// Makes all inside `parent` inert, apart from `dialog`, and notes each element in `changed`.
pub fn make_inert(parent: &Element, dialog: &Element, changed: &mut Vec<Element>) {
    let children =
        std::iter::successors(parent.first_element_child(), Element::next_element_sibling);
    for child in children {
        if child == *dialog || child.has_attribute("inert") || child.matches(SPARED) == Ok(true) {
            continue;
        }
        if child.contains(Some(dialog)) || focus::find(&child, SPARED).is_some() {
            make_inert(&child, dialog, changed);
        } else {
            _ = child.set_attribute("inert", "");
            changed.push(child);
        }
    }
}

/// Makes Tab wrap around inside the dialog, rather than leave it.
pub fn wrap_tab(dialog: &Element, key: &KeyboardEvent) -> Option<()> {
    let controls = dialog.query_selector_all(CONTROLS).ok()?;
    let first: HtmlElement = controls.get(0)?.unchecked_into();
    let last: HtmlElement = controls.get(controls.length() - 1)?.unchecked_into();
    let (from, to) = match key.shift_key() {
        true => (first, last),
        false => (last, first),
    };
    let leaves_title = key.shift_key() && focus::is_on("dialog, dialog > h2");
    if leaves_title || focus::current()? == from {
        key.prevent_default();
        _ = to.focus();
    }
    Some(())
}
