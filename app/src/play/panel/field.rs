//! A line of text that stands for a setting.

use leptos::html;
use leptos::prelude::*;
use web_sys::{ClipboardEvent, KeyboardEvent};

/// Shows `value`, and offers what is typed to `on_enter` when the player is done or pastes.
#[component]
pub fn Field(
    label: String,
    value: Signal<String>,
    /// Takes the text, or says why not.
    on_enter: Callback<String, Result<(), String>>,
    problem: RwSignal<String>,
    /// Whether leaving the field enters its text too.
    #[prop(default = true)]
    takes_on_leaving: bool,
    #[prop(default = "text")] keyboard: &'static str,
) -> impl IntoView {
    let input = NodeRef::<html::Input>::new();
    let enter = move || {
        let Some(input) = input.get_untracked() else {
            return;
        };
        let text = input.value();
        let is_unchanged = text == *value.read_untracked();
        match if is_unchanged {
            Ok(())
        } else {
            on_enter.run(text)
        } {
            Ok(()) => {
                // Following a link to another puzzle takes this field away.
                input.set_value(&value.try_get_untracked().unwrap_or_default());
                problem.try_set(String::new());
            }
            Err(reason) => problem.set(reason),
        }
    };
    // Refused text stays only as long as its refusal.
    let restore = move |problem: &String, _: Option<&String>, _| {
        if let Some(input) = input.get_untracked().filter(|_| problem.is_empty()) {
            input.set_value(&value.read_untracked());
        }
    };
    Effect::watch(move || problem.get(), restore, false);
    // What is pasted is meant whole, wherever the caret was.
    let paste = move |event: ClipboardEvent| {
        let text = event
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some((input, text)) = input.get_untracked().zip(text) {
            event.prevent_default();
            // A field would drop line ends, and so join a link to the words after it.
            input.set_value(&text.replace('\n', " "));
            enter();
        }
    };
    let press = move |key: KeyboardEvent| {
        if key.key() == "Enter" {
            key.prevent_default();
            enter();
        }
    };
    view! {
        <label class="panel-field">
            <span>{label}</span>
            <input
                type="text"
                node_ref=input
                inputmode=keyboard
                enterkeyhint="go"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                prop:value=value
                on:focus:target=|event| event.target().select()
                on:change=move |_| if takes_on_leaving { enter() }
                on:keydown=press
                on:paste=paste
            />
        </label>
    }
}
