//! Listeners on the window, which end with the component that adds them.

use std::borrow::Cow;

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event};

/// Calls `handler` for each such event that reaches the window.
pub fn on_window<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    listen(event.name(), false, handler);
}

/// Calls `handler` for each such event before the element that it is meant for.
pub fn intercept<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast>,
{
    let handler = Box::new(move |event: Event| handler(event.unchecked_into()));
    listen(event.name(), true, handler);
}

/// Leptos's own listener throws if its handler causes another event of the same kind.
fn listen(name: Cow<'static, str>, capture: bool, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::<dyn Fn(Event)>::new(move |event| untrack(|| handler(event)));
    let handler = StoredValue::new_local(handler.into_js_value().unchecked_into());
    _ = window().add_event_listener_with_callback_and_bool(&name, &handler.read_value(), capture);
    on_cleanup(move || {
        let handler = handler.read_value();
        _ = window().remove_event_listener_with_callback_and_bool(&name, &handler, capture);
    });
}

/// The element that an event happened in, or its nearest ancestor, that matches `selector`.
pub fn source(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// Whether an event happened in a field that takes text.
pub fn is_typed(event: &Event) -> bool {
    let fields = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
    source(event, fields).is_some()
}
