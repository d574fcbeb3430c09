//! What makes a dialog modal, done by hand as the ARIA pattern describes.
//!
//! Orca says nothing when `showModal` opens a dialog, and reads out every live region again when
//! that dialog closes.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, KeyboardEvent};

use crate::platform::focus;

const CONTROLS: &str = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/// What stays alive behind a dialog. A live region would be read again on coming back.
const SPARED: &str = "[aria-live], [role=status], .shield, .veil";

/// Makes the rest of the page inert for as long as the calling component lasts.
///
/// That waits until the dialog has been announced, for to a screen reader an inert element is gone.
pub fn shut_out_page(dialog: &Element) {
    let page = document().body().map(|body| behind(&body, dialog));
    let changed = StoredValue::new_local(Vec::<Element>::new());
    focus::once_heard(move || {
        let Some(mut changed) = changed.try_write_value() else {
            return;
        };
        let elements = page.into_iter().flatten();
        changed.extend(elements.filter(|element| !element.has_attribute("inert")));
        for element in changed.iter() {
            _ = element.set_attribute("inert", "");
        }
    });
    on_cleanup(move || {
        for element in changed.get_value() {
            _ = element.remove_attribute("inert");
        }
    });
}

/// All inside `parent`, apart from `dialog` and what is spared.
fn behind(parent: &Element, dialog: &Element) -> Vec<Element> {
    std::iter::successors(parent.first_element_child(), Element::next_element_sibling)
        .filter(|child| child != dialog && child.matches(SPARED) != Ok(true))
        .flat_map(|child| {
            match child.contains(Some(dialog)) || focus::find(&child, SPARED).is_some() {
                true => behind(&child, dialog),
                false => vec![child],
            }
        })
        .collect()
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
