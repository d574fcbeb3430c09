//! The menu, and the pages around the games.

mod calendar;
mod levels;
mod menu;
mod settings;
mod stats;

use leptos::prelude::*;

use crate::state::App;
use crate::ui::live::text;
use crate::ui::{self};

pub use calendar::calendar;
pub use levels::levels;
pub use menu::MainMenu;
pub use settings::settings;
pub use stats::stats;

/// A page with a title and the way back to the menu.
fn page(app: App, title: &'static str, content: Vec<AnyView>) -> AnyView {
    let header = vec![
        ui::title(text(|| title.to_owned())),
        ui::menu_button(app).class("quiet").view(),
    ];
    ui::boxed(
        "page",
        vec![ui::boxed("page-header", header), content.into_any()],
    )
}

/// A card with a heading.
fn section(title: &'static str, mut content: Vec<AnyView>) -> AnyView {
    content.insert(0, ui::heading(title));
    ui::boxed("card", content)
}
