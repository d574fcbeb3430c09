//! The Wellspring web app. It shows what `game-core` decides, and holds no rule of its own.

mod basin;
mod browser;
mod draw;
mod grid;
mod pages;
mod path;
mod shell;
mod state;
mod ui;
mod words;

use browser::dom;

#[cfg(all(test, target_arch = "wasm32"))]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

fn main() {
    if let Some(main) = dom::find("#app") {
        leptos::mount::mount_to(main, shell::Shell).forget();
    }
    if let Some(loading) = dom::find("#loading") {
        loading.remove();
    }
}
