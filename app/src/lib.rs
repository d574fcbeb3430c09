//! The Wellspring web app. It shows what `game-core` decides, and holds no rule of its own.

mod art;
mod common;
mod i18n;
mod pages;
mod platform;
mod play;
mod puzzles;
mod shell;
mod state;
mod studio;
mod widgets;

use leptos::prelude::*;

use i18n::{Language, Words};
use shell::App;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Mounts the app, once the words of the page's language have come.
pub fn start() {
    wasm_bindgen_futures::spawn_local(async move {
        let language = Language::of_page();
        language.load().await.unwrap_or(Words::ENGLISH).speak();
        if let Some(loading) = document().get_element_by_id("loading") {
            loading.remove();
        }
        if let Some(main) = platform::page::main() {
            leptos::mount::mount_to(main, move || view! { <App language /> }).forget();
        }
    });
}
