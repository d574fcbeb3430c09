//! Takes the place of `wasm-streams`, through `[patch]` in the workspace's manifest.
//!
//! Leptos always links that crate for its server functions, and the linker cannot drop it because
//! it exports classes to JavaScript. Wellspring has no server, so it keeps only the signatures
//! that Leptos names.

use std::pin::Pin;

use futures_core::Stream;
use wasm_bindgen::JsValue;

/// A stream that can never be made.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_raw(_: web_sys::ReadableStream) -> ReadableStream {
        unreachable!("Wellspring has no server functions")
    }

    pub fn from_stream(_: impl Stream<Item = Result<JsValue, JsValue>>) -> ReadableStream {
        unreachable!("Wellspring has no server functions")
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Pin<Box<dyn Stream<Item = Result<JsValue, JsValue>>>> {
        match self {}
    }
}
