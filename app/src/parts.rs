//! Where a release is cut, so that each part is downloaded only when it is needed.
//!
//! A function lands in the first part that can reach it, and its words go with it. Whatever is
//! reached without passing through here is in the first download, so it must not use Leptos.

use game_core::link::Link;
use leptos::prelude::AnyView;
use leptos::wasm_split::SplitLoaderError;

use crate::play::{self, Screen};
use crate::shell;

/// The ways into the last part.
#[derive(Clone, Copy)]
pub struct Later {
    pub page_of: fn(Link) -> AnyView,
    /// The pages of the board on a screen, with or without its answer.
    pub paper_of: fn(Screen, bool) -> String,
}

thread_local! {
    static LATER: std::cell::Cell<Option<Later>> = const { std::cell::Cell::new(None) };
}

impl Later {
    pub fn loaded() -> Option<Later> {
        LATER.get()
    }

    pub async fn load() -> Option<Later> {
        LATER.set(pages().await.ok().or(LATER.get()));
        LATER.get()
    }
}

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
    /// Every other screen, and paper.
    fn pages() -> Later {
        // What both parts reach becomes one module. This keeps the whole game in it, since a call
        // from one module to another is larger and slower.
        std::hint::black_box(shell::mount as fn());
        Ok(Later { page_of: shell::page_of, paper_of: play::paper_of })
    }
}
