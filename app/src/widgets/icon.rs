//! Line icons, on a grid of 24.

use leptos::prelude::*;

/// The path data of an icon.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Icon = Icon("m15 5-7 7 7 7");
    pub const BOOKMARK: Icon = Icon("M6 3h12v18l-6-5-6 5z");
    pub const CLOSE: Icon = Icon("m6 6 12 12m0-12L6 18");
    pub const CROSS_OUT: Icon = Icon("M4 4h16v16H4zm5 5 6 6m0-6-6 6");
    pub const DIE: Icon = Icon(
        "M6 3h12q3 0 3 3v12q0 3-3 3H6q-3 0-3-3V6q0-3 3-3m2 5h.5v.5H8zm4 4h.5v.5H12zm4 4h.5v.5H16z",
    );
    pub const DONE: Icon = Icon("m4 13 5 5L20 6");
    pub const DOWN: Icon = Icon("m5 9 7 7 7-7");
    pub const FLAG: Icon = Icon("M6 21V4h13l-3 4 3 5H6");
    pub const FLOW: Icon = Icon("m5 4 7 6 7-6M5 13l7 6 7-6");
    pub const HEART: Icon = Icon("M12 20C1 12 3 5 8 5q3 0 4 3 1-3 4-3c5 0 7 7-4 15z");
    pub const HINT: Icon = Icon("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4");
    pub const HOME: Icon = Icon("m3 11 9-8 9 8M6 9v11h12V9");
    pub const KEYS: Icon = Icon("M2 6h20v12H2zm4 4h0m4 0h0m4 0h0m4 0h0M8 14h8");
    pub const LEVELS: Icon = Icon("M3 20v-5h6v-5h6V5h6v15z");
    pub const MORE: Icon = Icon("M5 11.5v1m7-1v1m7-1v1M4.5 12h1m6 0h1m6 0h1");
    pub const NEXT: Icon = Icon("m9 5 7 7-7 7");
    pub const PLAY: Icon = Icon("m8 5 11 7-11 7z");
    pub const PLUS: Icon = Icon("M12 5v14M5 12h14");
    pub const PRINT: Icon = Icon("M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z");
    pub const REDO: Icon = Icon("m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3");
    pub const RESTART: Icon = Icon("M4 4v5h5M4.5 9A8 8 0 1 1 4 13");
    pub const RULES: Icon = Icon("M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13");
    pub const SHARE: Icon = Icon("M12 15V3M8 7l4-4 4 4M5 12v8h14v-8");
    pub const UNDO: Icon = Icon("M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
    pub const UP: Icon = Icon("m5 15 7-7 7 7");
}

/// An icon as decoration, beside the words that say the same.
#[component]
pub fn Glyph(icon: Icon) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.0 />
        </svg>
    }
}
