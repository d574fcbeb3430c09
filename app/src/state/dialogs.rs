//! Which dialog is open. [`Popup`](crate::ui::Popup) shows it.

use std::sync::Arc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

use super::voice::Line;
use crate::browser::{dom, focus};
use crate::ui::Button;
use crate::ui::live::Live;
use crate::words::common as words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Success,
    Error,
    GameOver,
    Question,
    /// Text that the player reads at their own pace, rather than hears on opening.
    Reference,
}

#[derive(Clone)]
pub struct Dialog {
    pub tone: Tone,
    pub title: String,
    pub body: Live<AnyView>,
    /// The first has focus when the dialog opens.
    pub actions: Vec<Button>,
}

impl Dialog {
    pub fn new(
        tone: Tone,
        title: &str,
        body: impl Fn() -> AnyView + Send + Sync + 'static,
        actions: Vec<Button>,
    ) -> Dialog {
        Dialog {
            tone,
            title: title.to_owned(),
            body: Arc::new(body),
            actions,
        }
    }
}

pub struct Dialogs {
    pub current: RwSignal<Option<Dialog>>,
    /// A live region inside the dialog, since screen readers may ignore the page behind it.
    pub note: Line,
}

impl Dialogs {
    pub fn new() -> Dialogs {
        Dialogs {
            current: RwSignal::new(None),
            note: Line::new(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.current.read().is_some()
    }

    pub fn open(&self, dialog: Dialog) {
        self.note.say("");
        self.current.set(Some(dialog));
    }

    /// Closes the dialog at once, so that the caller can go on to move focus.
    pub fn close(&self) {
        if self.current.read_untracked().is_none() {
            return;
        }
        self.current.set(None);
        if let Some(element) = dom::find("#popup") {
            element.unchecked_into::<HtmlDialogElement>().close();
        }
        focus::keep();
    }

    /// A button that closes the dialog.
    pub fn closer(&'static self, label: &str) -> Button {
        Button::new(label, move || self.close())
    }

    /// Opens a dialog that holds one paragraph.
    pub fn tell(&self, tone: Tone, title: &str, text: String, actions: Vec<Button>) {
        let body = move || crate::ui::paragraph("", text.clone());
        self.open(Dialog::new(tone, title, body, actions));
    }

    /// Asks before doing something that costs the player. Declining is the default.
    pub fn confirm(
        &'static self,
        question: &words::Question,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        let agree = Button::new(question.agree, move || {
            self.close();
            act();
        });
        let actions = vec![self.closer(words::CANCEL), agree.primary()];
        self.tell(
            Tone::Question,
            question.title,
            question.text.to_owned(),
            actions,
        );
    }

    /// Shows a page of help, which must be our own markup and never a player's text.
    pub fn explain(&'static self, title: &str, markup: &'static [&'static str]) {
        let body = move || crate::ui::markup("prose", markup.concat());
        let actions = vec![self.closer(words::CLOSE).primary()];
        self.open(Dialog::new(Tone::Reference, title, body, actions));
    }
}
