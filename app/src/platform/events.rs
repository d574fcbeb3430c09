//! Listeners on the window, which end with the component that adds them.

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event};

/// Calls `handler` for each such event that reaches the window.
pub fn on_window<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

/// Calls `handler` for each such event before the element that it is meant for.
pub fn intercept<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor,
    E::EventType: JsCast,
{
    let name = event.name();
    let handler =
        Closure::<dyn Fn(Event)>::new(move |event: Event| handler(event.unchecked_into()));
    let handler = StoredValue::new_local(handler.into_js_value().unchecked_into());
    _ = window().add_event_listener_with_callback_and_bool(&name, &handler.read_value(), true);
    on_cleanup(move || {
        _ = window().remove_event_listener_with_callback_and_bool(
            &name,
            &handler.read_value(),
            true,
        );
    });
}

/// The element that an event happened in, or its nearest ancestor, that matches `selector`.
pub fn source(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}
