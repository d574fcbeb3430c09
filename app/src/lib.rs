//! The Wellspring web app. It shows what `game-core` decides, and holds no rule of its own.

mod art;
mod common;
mod i18n;
mod pages;
mod paper;
mod parts;
mod platform;
mod play;
mod puzzles;
mod shell;
mod state;
mod studio;
mod widgets;

use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// Draws the board of `query` in `place`, with no more than the first part of a release.
pub fn preview(place: &HtmlElement, query: &str) {
    i18n::follow_page();
    play::preview::show(place, query);
}

/// Mounts the app. `web/boot.js` has loaded its code and its words.
pub async fn start() -> Result<(), JsValue> {
    let mount = parts::game().await.map_err(|_| "the game did not load")?;
    i18n::follow_page();
    mount();
    Ok(())
}
