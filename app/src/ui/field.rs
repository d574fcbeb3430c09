//! A labelled `input`.

use std::rc::Rc;

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::live::{Text, effect};
use crate::browser::dom;

/// An input that shows `value`. `on_edit` gets its `input` and `change` events.
pub fn field(
    label: &'static str,
    attributes: &[(&str, &str)],
    value: Text,
    on_edit: impl Fn(HtmlInputElement, Event) + 'static,
) -> AnyView {
    erased(label, attributes, value, Rc::new(on_edit))
}

fn erased(
    label: &'static str,
    attributes: &[(&str, &str)],
    mut value: Text,
    on_edit: Rc<dyn Fn(HtmlInputElement, Event)>,
) -> AnyView {
    let attributes: Vec<[String; 2]> = (attributes.iter())
        .map(|&(name, value)| [name.to_owned(), value.to_owned()])
        .collect();
    let node = NodeRef::<html::Input>::new();
    effect(move || {
        let Some(input) = node.get() else { return };
        for [name, value] in &attributes {
            dom::set(&input, name, value);
        }
        for name in ["input", "change"] {
            let (source, on_edit) = (input.clone(), on_edit.clone());
            dom::listen(&input, name, move |event| on_edit(source.clone(), event));
        }
    });
    // After the attributes, or a slider would clamp its value to the default range.
    effect(move || {
        if let Some(input) = node.get() {
            input.set_value(&value());
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input node_ref=node />
        </label>
    }
    .into_any()
}
