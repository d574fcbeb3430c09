//! The parts of the page that lie outside the app's own view.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The element that the app is mounted in.
pub fn main() -> Option<HtmlElement> {
    document()
        .get_element_by_id("app")
        .map(JsCast::unchecked_into)
}

/// Sets an attribute of `<html>`, through which the styles follow the screen and the settings.
pub fn set(name: &str, value: &str) {
    if let Some(page) = document().document_element() {
        _ = page.set_attribute(name, value);
    }
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn print() {
    _ = window().print();
}
