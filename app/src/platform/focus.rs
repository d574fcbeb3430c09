//! Keeps keyboard focus somewhere useful.

use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlElement, KeyboardEvent, MutationObserver, MutationObserverInit};

use super::{clock, events, page};

/// Where focus goes on a new screen, best first.
const HOMES: [&str; 3] = [
    "dialog[open] [autofocus]",
    ".play [role=gridcell][tabindex='0']",
    "h1",
];

const REST_MILLISECONDS: u32 = 300;

/// The element that has focus, unless that is just the page.
pub fn current() -> Option<HtmlElement> {
    let element: HtmlElement = document().active_element()?.unchecked_into();
    (document().body().as_ref() != Some(&element)).then_some(element)
}

/// Whether the focused element matches `selector`.
pub fn is_on(selector: &str) -> bool {
    current().is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// The first element inside `parent` that matches `selector`.
pub fn find(parent: &Element, selector: &str) -> Option<HtmlElement> {
    Some(parent.query_selector(selector).ok()??.unchecked_into())
}

/// Moves focus to a screen or a board that is replacing the one that has it.
///
/// Orca says nothing about a move from an element that has just been removed. So focus rests on
/// the page first, and moves on from there.
pub fn hand_over() {
    if let Some(main) = page::main() {
        main.set_tab_index(-1);
        _ = main.focus();
    }
    once_heard(end_rest);
}

/// Runs `task` when a screen reader has had time to follow a move of focus.
pub fn once_heard(task: impl FnOnce() + 'static) {
    clock::after_paint(|| clock::after(REST_MILLISECONDS, task));
}

pub fn is_resting() -> bool {
    current().is_some_and(|element| Some(element) == page::main())
}

fn end_rest() {
    let home = |body: HtmlElement| HOMES.iter().find_map(|home| find(&body, home));
    if is_resting()
        && let Some(home) = document().body().and_then(home)
    {
        _ = home.focus();
    }
    // Otherwise a click on plain content would focus the page.
    if let Some(main) = page::main() {
        _ = main.remove_attribute("tabindex");
    }
}

/// For as long as the page lasts, rescues focus when what holds it is removed or hidden, and says so.
pub fn watch(on_rescue: impl Fn() + 'static) {
    let held = StoredValue::new_local(None::<HtmlElement>);
    events::on_window(ev::focusin, move |_| held.set_value(current()));
    let rescue = move || {
        let is_gone = |element: &HtmlElement| {
            (!element.is_connected() || element.hidden())
                && current().is_none_or(|current| current == *element)
        };
        if held.read_value().as_ref().is_some_and(is_gone) {
            held.set_value(None);
            hand_over();
            on_rescue();
        }
    };
    let rescue = Closure::<dyn Fn()>::new(rescue).into_js_value();
    if let Ok(observer) = MutationObserver::new(rescue.unchecked_ref()) {
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_attribute_filter(&js_sys::Array::of1(&"hidden".into()));
        options.set_subtree(true);
        _ = observer.observe_with_options(&document(), &options);
    }
    events::on_window(ev::keydown, pass_on_early_key);
}

/// A quick player's key arrives while focus is still on its way to the board.
fn pass_on_early_key(key: KeyboardEvent) {
    if !is_resting() || key.key() == "Tab" {
        return;
    }
    end_rest();
    let copy = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", key.unchecked_ref());
    if let (Ok(copy), Some(home)) = (copy, current().filter(|_| !is_resting())) {
        // The copy reaches the window's other listeners.
        key.stop_immediate_propagation();
        if home.dispatch_event(&copy) == Ok(false) {
            key.prevent_default();
        }
    }
}
