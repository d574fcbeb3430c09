//! The system's share sheet, or else the clipboard.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::clock;

/// No player closes a sheet this soon after asking for it, in milliseconds.
const TOO_SOON: f64 = 250.0;

/// What became of a text to be shared.
#[derive(Debug, PartialEq, Eq)]
pub enum Shared {
    /// The share sheet took it, or the player closed the sheet.
    Sheet,
    Copied,
    /// The player will have to copy it.
    Failed,
}

pub async fn share(text: &str) -> Shared {
    let navigator = window().navigator();
    if field(&navigator, "share").is_function() {
        let data = ShareData::new();
        data.set_text(text);
        let asked = clock::stopwatch();
        let result = JsFuture::from(navigator.share_with_data(&data)).await;
        // The error for a closed sheet is also the one for a sheet with nowhere to share to.
        let was_closed = |error: &JsValue| {
            field(error, "name") == "AbortError" && clock::stopwatch() - asked >= TOO_SOON
        };
        if result.as_ref().err().is_none_or(was_closed) {
            return Shared::Sheet;
        }
    }
    copy(text).await
}

pub async fn copy(text: &str) -> Shared {
    let navigator = window().navigator();
    // Pages served without HTTPS have no clipboard.
    if field(&navigator, "clipboard").is_object() {
        let copied = JsFuture::from(navigator.clipboard().write_text(text)).await;
        if copied.is_ok() {
            return Shared::Copied;
        }
    }
    Shared::Failed
}

fn field(of: &JsValue, name: &str) -> JsValue {
    Reflect::get(of, &name.into()).unwrap_or_default()
}
