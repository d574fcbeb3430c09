//! The main menu. The build writes its markup into the page (`tools/site/src/menu.rs`), and this
//! fills in what depends on the player.

mod cards;
mod run;
mod slots;
mod today;

use game_core::link;
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement, MouseEvent, SubmitEvent};

use crate::common::{LanguagePicker, StatusLine, link_errors};
use crate::i18n::{Language, t};
use crate::platform::events;
use crate::state::{Entry, Nav, Saves, Sharing};
use crate::widgets::Confirm;
use run::Runs;
use slots::Slots;

#[component]
pub fn MainMenu() -> impl IntoView {
    let (saves, nav, sharing) = (Saves::get(), Nav::get(), Sharing::get());
    let root = NodeRef::<html::Div>::new();
    let slots = move || root.get().map(|root| Slots::new(root.into()));
    let (runs, countdown) = (Runs::new(), today::Countdown::new());
    Effect::new(move || {
        let Some(slots) = slots() else { return };
        document().set_title(&t!(menu_name));
        cards::fill(&slots, saves);
        today::fill(&slots, saves, countdown);
        runs.fill(&slots);
        let is_paused = saves.settings().clouds_paused;
        slots.set("clouds", "aria-pressed", &is_paused.to_string());
        let has_copied = sharing.has_copied.get();
        slots.say(
            "share",
            &[t!(common_share), t!(common_copied)][usize::from(has_copied)],
        );
    });

    let press = move |click: MouseEvent| {
        let attribute = |selector, name| events::source(&click, selector)?.get_attribute(name);
        match attribute("button, input", "data-live").as_deref() {
            Some("start") => runs.start_or_ask(),
            Some("strict") => runs.is_strict.set(event_target_checked(&click)),
            Some("share") => sharing.share(&today::shared(saves), ""),
            Some("clouds") => saves.change_settings(|settings| settings.clouds_paused ^= true),
            _ => _ = attribute("button", "data-run").map(|key| runs.switch_to(&key)),
        }
    };
    let open = move |text: &str| match link::read_any(text) {
        Ok(query) => nav.visit_query(query, Entry::New),
        Err(error) => _ = slots().map(|slots| slots.say("problem", &link_errors::link(error))),
    };
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        if let Some(field) = document().get_element_by_id("menu-code") {
            open(&field.unchecked_into::<HtmlInputElement>().value());
        }
    };
    let paste = move |paste: ClipboardEvent| {
        let text = paste
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let (Some(text), Some(_)) = (text, events::source(&paste, "#menu-code")) {
            open(&text);
        }
    };
    view! {
        <div
            node_ref=root
            class="menu-root"
            class:drifting=move || !saves.settings().clouds_paused
            inner_html=markup()
            on:click=press
            on:submit=submit
            on:paste=paste
            on:input=move |_| _ = slots().map(|slots| slots.say("problem", ""))
        ></div>
        <div class="menu-foot">
            <LanguagePicker />
            <StatusLine />
        </div>
        <Confirm
            open=runs.is_asking
            title=t!(menu_new_run_title)
            text=t!(menu_new_run_text)
            agree=t!(menu_new_run_agree)
            on_agree=move || runs.start()
        />
    }
}

fn markup() -> Option<String> {
    let template = document().get_element_by_id(&format!("menu-{}", Language::spoken().tag))?;
    Some(template.text_content()?.replace(" disabled=\"\"", ""))
}
