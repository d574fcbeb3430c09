//! What released codes, dates and packs give. It runs natively and in a browser.

mod basin;
mod gauges;
mod pack;
mod path;
mod villages;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
