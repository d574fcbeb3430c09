//! The one modal dialog, which shows whatever [`Dialogs`] holds.
//!
//! It is made modal by hand, as the ARIA pattern describes. Orca says nothing when `showModal`
//! opens a dialog, and reads out every live region again when that dialog closes.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, HtmlElement, KeyboardEvent};

use super::live::{Stage, effect, text};
use super::{Button, boxed};
use crate::browser::{clock, dom, focus};
use crate::state::{Dialog, Dialogs, Tone};

const CONTROLS: &str = "a, button, textarea, summary, [tabindex='0']";

/// How long a dialog ignores the pointer, so that the end of a double click presses nothing.
const SETTLING_MILLISECONDS: i32 = 350;

#[component]
pub fn Popup(dialogs: &'static Dialogs) -> AnyView {
    effect(move || {
        if let Some(element) = dom::find("#popup") {
            connect(element.unchecked_into(), dialogs);
        }
    });
    view! {
        <dialog id="popup" tabindex="-1" aria-modal="true" aria-labelledby="popup-title">
            <div id="popup-content"></div>
            <p class="popup-note" aria-live="polite">{text(move || dialogs.note.get())}</p>
        </dialog>
        <div class="veil"></div>
    }
    .into_any()
}

fn connect(element: HtmlDialogElement, dialogs: &'static Dialogs) {
    let popup = element.clone();
    dom::listen(&window(), "keydown", move |key: KeyboardEvent| {
        match key.key().as_str() {
            "Escape" => dialogs.close(),
            "Tab" if popup.open() => _ = wrap_focus(&popup, &key),
            _ => {}
        }
    });
    // Neither a press on the veil nor a screen reader takes focus out of the dialog.
    for name in ["mousedown", "focusin"] {
        let popup = element.clone();
        dom::listen(&window(), name, move |event: Event| {
            if popup.open() && dom::event_source(&event, "dialog").is_none() {
                event.prevent_default();
                _ = focus::is_on("#popup *") || focus::on("#popup [autofocus]");
            }
        });
    }

    let mut stage = Stage::new();
    effect(
        move || match (dialogs.current.get(), dom::find("#popup-content")) {
            (Some(dialog), Some(host)) => {
                let tone = dialog.tone;
                stage.show(host, Box::new(move || content(dialog)));
                open(&element, tone);
            }
            _ => stage.clear(),
        },
    );
}

fn content(dialog: Dialog) -> AnyView {
    let is_reference = dialog.tone == Tone::Reference;
    let title = view! { <h2 id="popup-title" tabindex="-1">{dialog.title}</h2> };
    // Long help scrolls, which a keyboard can do only from inside it.
    let body = view! {
        <div id="popup-body" tabindex=is_reference.then_some("0")>{(dialog.body)()}</div>
    };
    let actions = Button::row("popup-actions", dialog.actions);
    boxed(
        "popup-card",
        vec![title.into_any(), body.into_any(), actions],
    )
}

fn open(element: &HtmlDialogElement, tone: Tone) {
    let class = match tone {
        Tone::Success => "success",
        Tone::Error => "error",
        Tone::GameOver => "game-over",
        Tone::Question => "question",
        Tone::Reference => "reference",
    };
    element.set_class_name(&[class, " settling"].concat());
    let popup = element.clone();
    clock::after(SETTLING_MILLISECONDS, move || {
        _ = popup.class_list().remove_1("settling");
    });

    let (description, first) = match tone {
        Tone::Reference => ("", "#popup-title"),
        // A long dialog marks the part that is worth hearing at once.
        _ if dom::find("#popup-gist").is_some() => ("popup-gist", ".popup-actions button"),
        _ => ("popup-body", ".popup-actions button"),
    };
    dom::set(element, "aria-describedby", description);
    if let Some(first) = dom::find(first) {
        // Focusing it only afterwards would have two things announced.
        dom::set(&first, "autofocus", "");
    }
    match element.open() {
        true => _ = focus::on(first),
        false => element.show(),
    }
}

/// Makes Tab wrap around inside the dialog, rather than leave it.
fn wrap_focus(popup: &HtmlDialogElement, key: &KeyboardEvent) -> Option<()> {
    let controls = popup.query_selector_all(CONTROLS).ok()?;
    let first: HtmlElement = controls.get(0)?.unchecked_into();
    let last: HtmlElement = controls.get(controls.length() - 1)?.unchecked_into();
    let (from, to) = match key.shift_key() {
        true => (first, last),
        false => (last, first),
    };
    let leaves_title = key.shift_key() && focus::is_on("#popup-title, #popup");
    if leaves_title || document().active_element()? == *from {
        key.prevent_default();
        _ = to.focus();
    }
    Some(())
}
