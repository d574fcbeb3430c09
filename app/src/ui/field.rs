//! A labelled `input`.

use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::live::{Wiring, effect, wire};
use crate::browser::dom;

/// An input that shows `value`. `on_edit` gets its `input` and `change` events.
pub fn field(
    label: &'static str,
    attributes: &[(&str, &str)],
    value: impl Fn() -> String + 'static,
    on_edit: impl Fn(HtmlInputElement, Event) + 'static,
) -> AnyView {
    let show = move |input: &HtmlInputElement| input.set_value(&value());
    labelled_input("field", label, attributes, Rc::new(show), Rc::new(on_edit))
}

/// `show` makes the input agree with the signals that it reads.
pub fn labelled_input(
    class: &'static str,
    label: &'static str,
    attributes: &[(&str, &str)],
    show: Rc<dyn Fn(&HtmlInputElement)>,
    on_edit: Rc<dyn Fn(HtmlInputElement, Event)>,
) -> AnyView {
    let owned = |&(name, value): &(&str, &str)| [name.to_owned(), value.to_owned()];
    let attributes: Vec<[String; 2]> = attributes.iter().map(owned).collect();
    let wiring: Wiring = Rc::new(move |element| {
        let input: HtmlInputElement = element.unchecked_into();
        for [name, value] in &attributes {
            dom::set(&input, name, value);
        }
        for name in ["input", "change"] {
            let (source, on_edit) = (input.clone(), on_edit.clone());
            dom::listen(&input, name, move |event| {
                untrack(|| on_edit(source.clone(), event))
            });
        }
        let show = show.clone();
        effect(move || show(&input));
    });
    view! {
        <label class=class>
            <span>{label}</span>
            <input use:wire=wiring />
        </label>
    }
    .into_any()
}
