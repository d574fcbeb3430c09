//! The Share button.

use std::rc::Rc;

use game_core::link::Link;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::Button;
use super::live::{Live, Wiring, wire};
use crate::browser::share::{Shared, share};
use crate::browser::{address, clock, focus};
use crate::state::{App, Dialog, Tone};
use crate::words::common as words;

/// Shares a line of text and a link: by the share sheet, the clipboard, or else a dialog.
pub fn share_button(app: App, result: Live<(String, Link)>) -> Button {
    let press = move || {
        let (summary, link) = result();
        let text = [&summary, "\n", &address::with_query(&link.query())].concat();
        wasm_bindgen_futures::spawn_local(async move {
            match share(&text).await {
                Shared::Sheet => {}
                Shared::Copied if app.dialogs.is_open() => app.dialogs.note.say(words::COPIED),
                Shared::Copied => app.voice.say(words::COPIED),
                Shared::Failed => show_for_copying(app, text),
            }
        });
    };
    Button::new(words::SHARE, press).icon("share")
}

fn show_for_copying(app: App, text: String) {
    let dialogs = app.dialogs;
    let underneath = dialogs.current.get_untracked();
    let done = Button::new(words::CLOSE, move || match underneath.clone() {
        Some(dialog) => dialogs.open(dialog),
        None => dialogs.close(),
    });
    let body = move || {
        let wiring: Wiring = Rc::new(|area| {
            clock::after(0, move || {
                focus::on("#popup textarea");
                area.unchecked_ref::<HtmlTextAreaElement>().select();
            });
        });
        view! {
            <textarea readonly rows="6" aria-label=words::TEXT_TO_COPY use:wire=wiring>
                {text.clone()}
            </textarea>
        }
        .into_any()
    };
    let actions = vec![done.primary()];
    dialogs.open(Dialog::new(
        Tone::Reference,
        words::COPY_THIS,
        body,
        actions,
    ));
}
