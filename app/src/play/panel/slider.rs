//! A slider that a scroll cannot move.

use std::ops::RangeInclusive;

use leptos::html;
use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::platform::clock;
use crate::widgets::Text;

/// How long a mouse must rest on a value before the board follows.
const REST_MILLISECONDS: u32 = 80;

/// What is moving the slider.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    MouseOrKeys,
    /// It may yet turn out to be a scroll, so nothing is reported until it lifts.
    Finger,
    /// The browser has taken the touch for a scroll, and will still report a change.
    Scroll,
}

#[component]
pub fn Slider(
    label: String,
    meaning: Option<String>,
    range: RangeInclusive<u32>,
    value: Memo<u32>,
    #[prop(into)] on_change: Callback<u32>,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let grip = StoredValue::new(Grip::MouseOrKeys);
    // Where the thumb is, while that is not yet the value.
    let held = RwSignal::new(None::<u32>);
    let position = move || {
        input
            .get_untracked()
            .map(|input| input.value_as_number() as u32)
    };

    let report = move |wanted: u32| {
        if wanted != value.get_untracked() {
            on_change.run(wanted);
        }
    };
    let put_back = move || {
        held.set(None);
        if let Some(input) = input.get_untracked() {
            input.set_value_as_number(value.get_untracked().into());
        }
    };
    let press = move |event: PointerEvent| {
        let is_mouse = event.pointer_type() == "mouse";
        grip.set_value(if is_mouse {
            Grip::MouseOrKeys
        } else {
            Grip::Finger
        });
    };
    let scroll = move |_| {
        grip.set_value(Grip::Scroll);
        put_back();
    };
    // A screen reader moves a slider with no press of its own, so a scroll must not outlast its touch.
    let lift = move || {
        clock::after(0, move || {
            grip.try_set_value(Grip::MouseOrKeys);
            held.try_set(None);
        });
    };
    let slide = move |_| match (grip.get_value(), position()) {
        (Grip::Scroll, _) | (_, None) => put_back(),
        (Grip::Finger, at) => held.set(at),
        (Grip::MouseOrKeys, Some(at)) => {
            held.set(Some(at));
            clock::after(REST_MILLISECONDS, move || {
                if held.try_get_untracked() == Some(Some(at)) {
                    held.set(None);
                    report(at);
                }
            });
        }
    };
    let release = move |_| match (grip.get_value(), position()) {
        (Grip::Scroll, _) | (_, None) => put_back(),
        (_, Some(at)) => {
            held.set(None);
            report(at);
        }
    };
    view! {
        <label class="panel-slider">
            <span>{label}</span>
            <input
                type="range"
                node_ref=input
                min=*range.start()
                max=*range.end()
                title=meaning
                prop:value=value
                on:pointerdown=press
                on:pointercancel=scroll
                on:touchend=move |_| lift()
                on:touchcancel=move |_| lift()
                on:input=slide
                on:change=release
            />
        </label>
        <b class="panel-value" aria-hidden="true">
            <Text text=move || held.get().unwrap_or(value.get()).to_string() />
        </b>
    }
}
