//! What `web/boot.js` calls.

use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub fn preview(place: &web_sys::HtmlElement, query: &str) {
    wellspring::preview(place, query);
}

#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    wellspring::start().await
}
