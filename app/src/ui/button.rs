use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use web_sys::Event;

use super::live::{Live, Wiring, effect, text, wire};
use crate::browser::{dom, focus};

/// A button, to be finished with [`Button::view`].
#[derive(Clone)]
pub struct Button {
    label: Live<String>,
    press: Live<()>,
    class: &'static str,
    icon: Option<&'static str>,
    name: Option<String>,
    description: Option<&'static str>,
    enabled: Option<Live<bool>>,
    pressed: Option<Live<bool>>,
}

impl Button {
    pub fn new(label: &str, press: impl Fn() + Send + Sync + 'static) -> Button {
        Button::labelled(label.to_owned(), Arc::new(press))
    }

    fn labelled(label: String, press: Live<()>) -> Button {
        Button::changing(Arc::new(move || label.clone()), press)
    }

    /// A button whose label follows a signal.
    pub fn changing(label: Live<String>, press: Live<()>) -> Button {
        Button {
            label,
            press,
            class: "",
            icon: None,
            name: None,
            description: None,
            enabled: None,
            pressed: None,
        }
    }

    pub fn class(mut self, class: &'static str) -> Button {
        self.class = class;
        self
    }

    pub fn primary(self) -> Button {
        self.class("primary")
    }

    /// Adds one of the icons in `web/icons.html`.
    pub fn icon(mut self, icon: &'static str) -> Button {
        self.icon = Some(icon);
        self
    }

    /// Gives a fuller name for screen readers, which must begin with the label.
    pub fn named(mut self, name: String) -> Button {
        self.name = Some(name);
        self
    }

    /// Adds a tooltip, which is also read after the name.
    pub fn described(mut self, text: &'static str) -> Button {
        self.description = Some(text);
        self
    }

    /// Dims the button while `enabled` is false. It keeps focus and still reports a press, so
    /// that the player is told why nothing happens.
    pub fn enabled(mut self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        self.enabled = Some(Arc::new(enabled));
        self
    }

    /// Makes it a toggle.
    pub fn pressed(mut self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        self.pressed = Some(Arc::new(pressed));
        self
    }

    pub fn view(self) -> AnyView {
        let states = [
            ("aria-disabled", self.enabled, false),
            ("aria-pressed", self.pressed, true),
        ];
        let wiring: Wiring = Rc::new(move |button| {
            if let Some(icon) = self.icon {
                _ = button.insert_adjacent_html("afterbegin", &super::icon(icon));
            }
            let press = self.press.clone();
            dom::listen(&button, "click", move |_: Event| {
                untrack(|| press());
                // For a press that did not focus the button, which `live::part` leaves alone.
                focus::keep();
            });
            for (name, flag, when) in states.clone() {
                if let Some(flag) = flag {
                    let button = button.clone();
                    effect(move || dom::set(&button, name, &(flag() == when).to_string()));
                }
            }
        });
        view! {
            <button
                type="button"
                class=self.class
                data-icon=self.icon
                title=self.description
                aria-label=self.name
                use:wire=wiring
            >
                <span>{text(move || (self.label)())}</span>
            </button>
        }
        .into_any()
    }

    /// The buttons side by side, in a box of the given class.
    pub fn row(class: &'static str, buttons: Vec<Button>) -> AnyView {
        super::boxed(class, buttons.into_iter().map(Button::view).collect())
    }
}
