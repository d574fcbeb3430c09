//! Where a release is cut, so that each part is downloaded only when it is needed.
//!
//! A function lands in the first part that can reach it, and its words go with it. Whatever is
//! reached without passing through here is in the first download, so it must not use Leptos.

use game_core::link::Link;
use leptos::prelude::AnyView;
use leptos::wasm_split::SplitLoaderError;

use crate::shell;

pub type PageOf = fn(Link) -> AnyView;

/// Declares a function that loads a part, and gives the way into it.
macro_rules! part {
    ($(#[$doc:meta])* fn $name:ident() -> $entry:ty $body:block) => {
        $(#[$doc])*
        #[cfg(split)]
        #[leptos::wasm_split::wasm_split($name, fallible, wasm_split_path = leptos::wasm_split)]
        pub fn $name() -> Result<$entry, SplitLoaderError> $body

        $(#[$doc])*
        #[cfg(not(split))]
        pub async fn $name() -> Result<$entry, SplitLoaderError> $body
    };
}

part! {
    /// The menu and the game screen.
    fn game() -> fn() {
        Ok(shell::mount)
    }
}

part! {
    /// Every other screen.
    fn pages() -> PageOf {
        // What both parts reach becomes one module. This keeps the whole game in it, since a call
        // from one module to another is larger and slower.
        std::hint::black_box(shell::mount as fn());
        Ok(shell::page_of)
    }
}
