use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Event;

use super::live::Live;

/// A checkbox or radio button with its label. It shows `is_on`, whatever was clicked.
pub struct Choice {
    label: &'static str,
    is_on: Live<bool>,
    choose: Live<()>,
}

impl Choice {
    pub fn new(
        label: &'static str,
        is_on: impl Fn() -> bool + Send + Sync + 'static,
        choose: impl Fn() + Send + Sync + 'static,
    ) -> Choice {
        Choice {
            label,
            is_on: Arc::new(is_on),
            choose: Arc::new(choose),
        }
    }

    pub fn checkbox(self) -> AnyView {
        self.input("checkbox", None)
    }

    /// A named set of radio buttons, drawn as one segmented control.
    pub fn radios(name: &'static str, choices: Vec<Choice>) -> AnyView {
        let radio = |choice: Choice| choice.input("radio", Some(name));
        let radios = choices.into_iter().map(radio).collect();
        super::region("radiogroup", "segments", name, radios)
    }

    fn input(self, kind: &'static str, group: Option<&'static str>) -> AnyView {
        let is_on = self.is_on.clone();
        let change = move |event: Event| {
            (self.choose)();
            event_target::<web_sys::HtmlInputElement>(&event).set_checked(untrack(|| is_on()));
        };
        view! {
            <label class="choice">
                <input type=kind name=group prop:checked=move || (self.is_on)() on:change=change />
                <span>{self.label}</span>
            </label>
        }
        .into_any()
    }
}
