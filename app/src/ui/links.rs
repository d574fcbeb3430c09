//! Buttons that every screen has.

use game_core::link::Link;

use super::Button;
use crate::state::App;
use crate::words::common as words;

pub fn link_button(app: App, label: &str, link: Link) -> Button {
    Button::new(label, move || app.nav.go(link))
}

pub fn menu_button(app: App) -> Button {
    link_button(app, words::MAIN_MENU, Link::Menu).icon("home")
}

pub fn keys_button(app: App, keys: &'static [&'static str]) -> Button {
    let explain = move || app.dialogs.explain(words::KEYS, keys);
    Button::new(words::KEYS, explain).icon("keys")
}
