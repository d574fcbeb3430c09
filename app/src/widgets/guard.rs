//! One gesture does one thing: a press counts only for what was settled when it began.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Event, KeyboardEvent};

use crate::platform::{clock, events, focus};

/// Longer than the gap in a double click.
const SETTLING_MILLISECONDS: u32 = 350;

/// Is told whenever something new appears under the player's finger or focus.
#[derive(Clone, Copy)]
pub struct Guard {
    /// How many changes have yet to settle.
    unsettled: RwSignal<u32>,
}

impl Guard {
    pub fn provide() {
        let unsettled = RwSignal::new(0);
        provide_context(Guard { unsettled });
    }

    pub fn get() -> Guard {
        expect_context()
    }

    /// Ignores the pointer for a moment, and a second Enter or Space.
    pub fn settle(self) {
        self.unsettled.update(|count| *count += 1);
        clock::after(SETTLING_MILLISECONDS, move || {
            self.unsettled.update(|count| *count -= 1);
        });
    }

    fn is_settling(self) -> bool {
        self.unsettled.get() > 0
    }
}

/// Catches the presses that [`Guard`] ignores.
#[component]
pub fn Shield() -> impl IntoView {
    let guard = Guard::get();
    // A control that goes leaves its place to another, and its focus to the board.
    focus::watch(move || guard.settle());
    events::intercept(ev::click, move |click| {
        // In Safari a pressed button has no focus to lose.
        if let Some(control) = events::source(&click, "button") {
            clock::after(0, move || {
                if !control.is_connected() {
                    guard.settle();
                }
            });
        }
    });
    let follows_press = StoredValue::new(false);
    events::intercept(ev::pointerdown, move |_| follows_press.set_value(false));
    events::intercept(ev::keydown, move |key: KeyboardEvent| {
        let is_press = matches!(key.key().as_str(), "Enter" | " ") && !events::is_typed(&key);
        let is_second = follows_press.get_value() && guard.is_settling();
        // Space held on plain content still scrolls the page.
        let is_held = key.repeat() && events::source(&key, "a, button, summary").is_some();
        if is_press && (is_second || is_held) {
            key.prevent_default();
            key.stop_propagation();
        }
        follows_press.set_value(is_press);
    });
    // A touch ends on the element where it began, so its click is stopped even once this is hidden.
    view! {
        <div
            class="shield"
            hidden=move || !guard.is_settling()
            on:mousedown=|press| Event::prevent_default(&press)
            on:touchend=|touch| Event::prevent_default(&touch)
        ></div>
    }
}
