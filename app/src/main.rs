//! What `web/boot.js` calls.

use wasm_bindgen::prelude::*;

fn main() {}

#[wasm_bindgen]
pub async fn start() -> Result<(), JsValue> {
    wellspring::start().await
}
