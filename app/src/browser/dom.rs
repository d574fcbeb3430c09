//! DOM calls whose failure leaves nothing to do, without their `Result`s.

use leptos::prelude::{LocalStorage, StoredValue, document};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement};

/// The first element on the page that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// Adds a new `div` as the last child of `parent`.
pub fn append_div(parent: &Element) -> HtmlElement {
    let child = document().create_element("div").unwrap_throw();
    _ = parent.append_child(&child);
    child.unchecked_into()
}

pub fn set(element: &Element, name: &str, value: &str) {
    _ = element.set_attribute(name, value);
}

/// Sets an attribute of `<html>`, through which the styles follow the screen and the settings.
pub fn set_on_page(name: &str, value: &str) {
    if let Some(page) = document().document_element() {
        set(&page, name, value);
    }
}

/// The element that an event happened in, or its nearest ancestor, that matches `selector`.
pub fn event_source(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// Calls `handler` for each such event, until the calling component goes away.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    Listener::attach(target, name, handler);
}

struct Listener {
    target: EventTarget,
    name: &'static str,
    closure: Closure<dyn Fn(Event)>,
}

impl Listener {
    fn attach(target: &EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) {
        let closure = Closure::wrap(handler);
        _ = target.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
        // The component's owner drops what it stores.
        StoredValue::<_, LocalStorage>::new_with_storage(Listener {
            target: target.clone(),
            name,
            closure,
        });
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let function = self.closure.as_ref().unchecked_ref();
        _ = (self.target).remove_event_listener_with_callback(self.name, function);
    }
}
