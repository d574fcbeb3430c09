use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::field::labelled_input;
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
        self.input("checkbox", "")
    }

    /// A named set of radio buttons, drawn as one segmented control.
    pub fn radios(name: &'static str, choices: Vec<Choice>) -> AnyView {
        let radio = |choice: Choice| choice.input("radio", name);
        let radios = choices.into_iter().map(radio).collect();
        super::region("radiogroup", "segments", name, radios)
    }

    fn input(self, kind: &'static str, group: &'static str) -> AnyView {
        let show = Rc::new(move |input: &HtmlInputElement| input.set_checked((self.is_on)()));
        let show_again = show.clone();
        let choose = move |input: HtmlInputElement, event: Event| {
            if event.type_() == "change" {
                (self.choose)();
                show_again(&input);
            }
        };
        let attributes = [("type", kind), ("name", group)];
        labelled_input("choice", self.label, &attributes, show, Rc::new(choose))
    }
}
