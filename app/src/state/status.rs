//! What the player is told, on screen and through a screen reader alike.

use leptos::prelude::*;

/// How a notice offers to hand over the progress file.
#[derive(Clone, Copy, PartialEq)]
pub enum Remedy {
    Export,
    Share,
}

#[derive(Clone, Copy)]
pub struct Status {
    text: RwSignal<String>,
    is_refusal: RwSignal<bool>,
    /// Trouble with saves or the language. It stays until it is dismissed.
    pub notice: RwSignal<String>,
    pub remedy: RwSignal<Option<Remedy>>,
    /// Why a link was not followed. It also goes when the player moves on.
    pub link_notice: RwSignal<String>,
}

impl Status {
    pub fn provide() {
        provide_context(Status {
            text: RwSignal::default(),
            is_refusal: RwSignal::default(),
            notice: RwSignal::default(),
            remedy: RwSignal::default(),
            link_notice: RwSignal::default(),
        });
    }

    pub fn get() -> Status {
        expect_context()
    }

    /// The result of the last action or question.
    pub fn text(self) -> String {
        self.text.get()
    }

    pub fn is_refusal(self) -> bool {
        self.is_refusal.get()
    }

    pub fn say(self, text: String) {
        self.set(text, false);
    }

    pub fn refuse(self, reason: String) {
        self.set(reason, true);
    }

    pub fn clear(self) {
        self.say(String::new());
    }

    pub fn dismiss(self) {
        self.notice.set(String::new());
        self.remedy.set(None);
    }

    /// Adds to the notice, unless it says so already.
    pub fn notify(self, text: &str) {
        self.notice.update(|shown| {
            if !shown.contains(text) {
                *shown = format!("{shown} {text}").trim_start().to_owned();
            }
        });
    }

    fn set(self, mut text: String, is_refusal: bool) {
        // Screen readers skip a region whose text is unchanged, so a repeat gains a blank.
        if !text.is_empty() && *self.text.read_untracked() == text {
            text.push('\u{a0}');
        }
        self.text.set(text);
        self.is_refusal.set(is_refusal);
    }
}
