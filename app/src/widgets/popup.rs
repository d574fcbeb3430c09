//! Dialogs. Each is open for as long as it is in the view, so it goes inside a `<Show>`.

use std::sync::atomic::{AtomicU32, Ordering};

use leptos::portal::Portal;
use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::KeyboardEvent;

use super::button::Button;
use super::guard::Guard;
use super::modal;
use crate::i18n::t;
use crate::platform::{events, focus};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    Success,
    Error,
    GameOver,
    #[default]
    Question,
    /// Text that the player reads at their own pace, rather than hears on opening.
    Reference,
}

impl Tone {
    fn class(self) -> &'static str {
        match self {
            Tone::Success => "popup success",
            Tone::Error => "popup error",
            Tone::GameOver => "popup game-over",
            Tone::Question => "popup question",
            Tone::Reference => "popup reference",
        }
    }
}

/// A dialog's buttons. The first has focus when it opens.
#[derive(Clone)]
#[slot]
pub struct Actions {
    children: ChildrenFn,
}

impl Actions {
    pub fn view(&self) -> AnyView {
        (self.children)()
    }
}

/// A dialog over the page, which is inert meanwhile.
#[component]
pub fn Popup(
    title: String,
    #[prop(optional)] tone: Tone,
    /// Escape was pressed.
    #[prop(into)]
    on_close: Callback<()>,
    /// Without any, it has a Close button.
    #[prop(optional)]
    actions: Option<Actions>,
    children: ChildrenFn,
) -> impl IntoView {
    let close =
        move || view! { <Button label=t!(common_close) class="primary" on_press=on_close /> };
    let actions = actions.unwrap_or_else(|| Actions {
        children: ToChildren::to_children(close),
    });
    let parts = StoredValue::new((title, actions, children));
    let card = move || {
        let (title, actions, children) = parts.get_value();
        view! { <Card title tone on_close actions is_modal=true>{children()}</Card> }
    };
    view! {
        <Portal>
            <div class="veil" on:mousedown=|press| press.prevent_default()></div>
            {card()}
        </Portal>
    }
}

/// A dialog that stands where it is put. It takes focus, and gives it back when it goes.
///
/// On opening a screen reader hears the body, or just the part of it that has the class `gist`.
#[component]
pub fn Card(
    title: String,
    tone: Tone,
    #[prop(into)] on_close: Callback<()>,
    actions: Actions,
    #[prop(optional)] is_modal: bool,
    children: Children,
) -> impl IntoView {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let id = OPENED.fetch_add(1, Ordering::Relaxed);
    let (title_id, gist_id) = (format!("popup-title-{id}"), format!("popup-gist-{id}"));
    let is_reference = tone == Tone::Reference;
    let dialog = NodeRef::<html::Dialog>::new();
    let guard = Guard::get();
    let opener = StoredValue::new_local(None);

    let description = format!("{title_id} {gist_id}");
    let described_by = (!is_reference).then(|| gist_id.clone());
    Effect::new(move || {
        let Some(dialog) = dialog.get() else { return };
        let find = |selector| focus::find(&dialog, selector);
        if let Some(gist) = find(".gist").or_else(|| find(".popup-body")) {
            gist.set_id(&gist_id);
        }
        // Focusing it only after `show` would have two things announced.
        let first = if is_reference {
            "h2"
        } else {
            ".popup-actions > *"
        };
        if let Some(first) = find("[autofocus]").or_else(|| find(first)) {
            _ = first.set_attribute("autofocus", "");
            // Orca does not announce the dialog around a link.
            if first.matches("a") == Ok(true) {
                _ = first.set_attribute("aria-describedby", &description);
            }
        }
        opener.set_value(focus::current().filter(|_| !focus::is_resting()));
        dialog.show();
        if is_modal {
            modal::shut_out_page(&dialog);
        }
        guard.settle();
    });
    on_cleanup(move || {
        let has_focus = focus::current().is_none() || focus::is_on("dialog, dialog *");
        if let Some(opener) = opener.get_value().filter(|_| has_focus) {
            _ = opener.focus();
        }
        guard.settle();
    });
    events::on_window(ev::keydown, move |key: KeyboardEvent| {
        let Some(dialog) = dialog.get_untracked() else {
            return;
        };
        let has_focus = dialog.matches(":focus-within") == Ok(true);
        let is_covered = dialog.matches("[inert], [inert] *") == Ok(true)
            || (!has_focus && focus::is_on("dialog *"));
        match key.key().as_str() {
            "Escape" if key.repeat() => {}
            "Escape" if !is_covered && (is_modal || has_focus) => on_close.run(()),
            "Tab" if has_focus => _ = modal::wrap_tab(&dialog, &key),
            _ => {}
        }
    });

    view! {
        <dialog
            node_ref=dialog
            class=tone.class()
            tabindex="-1"
            aria-modal=is_modal.then_some("true")
            aria-labelledby=title_id.clone()
            aria-describedby=described_by
        >
            <h2 id=title_id.clone() tabindex="-1">{title}</h2>
            // Long help scrolls, which a keyboard can do only from inside it.
            <div class="popup-body" tabindex=is_reference.then_some("0")>{children()}</div>
            <div class="popup-actions">{actions.view()}</div>
        </dialog>
    }
}

/// Asks before doing something that costs the player. Declining is the default.
#[component]
pub fn Question(
    title: String,
    text: String,
    /// The label of the button that goes ahead.
    agree: String,
    /// Follows either answer.
    #[prop(into)]
    on_close: Callback<()>,
    #[prop(into)] on_agree: Callback<()>,
) -> impl IntoView {
    let go_ahead = move || {
        on_close.run(());
        on_agree.run(());
    };
    view! {
        <Popup title on_close>
            <p>{text.clone()}</p>
            <Actions slot>
                <Button label=t!(common_cancel) on_press=on_close />
                <Button label=agree.clone() class="primary" on_press=go_ahead />
            </Actions>
        </Popup>
    }
}

/// A [`Question`] that is asked while `open` is set. Either answer clears it.
#[component]
pub fn Confirm(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] agree: Signal<String>,
    #[prop(into)] on_agree: Callback<()>,
) -> impl IntoView {
    view! {
        <Show when=move || open.get()>
            <Question
                title=title.get_untracked()
                text=text.get_untracked()
                agree=agree.get_untracked()
                on_close=move || open.set(false)
                on_agree
            />
        </Show>
    }
}
