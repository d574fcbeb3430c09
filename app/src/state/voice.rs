//! What the player is told, on screen and through a screen reader alike.

use leptos::prelude::*;

/// The text of a live region.
#[derive(Clone, Copy)]
pub struct Line(RwSignal<String>);

impl Line {
    pub fn new() -> Line {
        Line(RwSignal::new(String::new()))
    }

    pub fn get(self) -> String {
        self.0.get()
    }

    pub fn say(self, text: &str) {
        // Screen readers skip a region whose text is unchanged, so a repeat gains a blank.
        let is_repeat = !text.is_empty() && *self.0.read_untracked() == text;
        self.0
            .set([text, if is_repeat { "\u{a0}" } else { "" }].concat());
    }
}

pub struct Voice {
    /// The lasting status region: the result of the last action or question.
    pub status: Line,
    /// Whether the status is a refusal.
    pub is_refusal: RwSignal<bool>,
    /// Trouble with saves. It stays until it is dismissed.
    pub save_notice: RwSignal<String>,
    /// Why a link was not followed. It also goes when the player moves on.
    pub link_notice: RwSignal<String>,
}

impl Voice {
    pub fn new() -> Voice {
        Voice {
            status: Line::new(),
            is_refusal: RwSignal::new(false),
            save_notice: RwSignal::new(String::new()),
            link_notice: RwSignal::new(String::new()),
        }
    }

    pub fn say(&self, text: &str) {
        self.is_refusal.set(false);
        self.status.say(text);
    }

    pub fn refuse(&self, reason: &dyn std::fmt::Display) {
        self.is_refusal.set(true);
        self.status.say(&reason.to_string());
    }

    pub fn clear(&self) {
        self.say("");
    }
}
