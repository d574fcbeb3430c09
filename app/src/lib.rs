//! The Wellspring web app. It shows what `game-core` decides, and holds no rule of its own.
//!
//! It is two programs on one page, so that a player does not download what only a maker needs.
//! `web/boot.js` loads the one that the address asks for.

mod art;
mod common;
mod games;
mod i18n;
mod pages;
mod platform;
mod shell;
mod state;
mod studio;
mod widgets;

use leptos::prelude::*;

use i18n::{Language, Words};
use shell::{App, Views};

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Starts the puzzles, the menu and its pages.
pub fn start_game() {
    start(shell::game_views);
}

/// Starts the Workshop and the print packs.
pub fn start_studio() {
    start(studio::views);
}

fn start(views: Views) {
    wasm_bindgen_futures::spawn_local(async move {
        let language = Language::of_page();
        language.load().await.unwrap_or(Words::ENGLISH).speak();
        if let Some(loading) = document().get_element_by_id("loading") {
            loading.remove();
        }
        if let Some(main) = platform::page::main() {
            leptos::mount::mount_to(main, move || view! { <App language views /> }).forget();
        }
    });
}
