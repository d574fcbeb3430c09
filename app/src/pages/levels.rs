//! The level picker.

use game_core::link::Link;
use game_core::save::LevelRecord;
use leptos::prelude::*;

use super::page;
use crate::state::App;
use crate::ui::{self};
use crate::words::{pages as words, path};

pub fn levels(app: App) -> AnyView {
    let entry = |record: &LevelRecord| {
        let level = record.level;
        vec![
            ui::markup("", ui::flag(level.country())),
            ui::link_button(app, &path::level_title(level), Link::Practice(level)).view(),
            ui::paragraph("aside", words::best_result(record.best)),
        ]
        .into_any()
    };
    let records = app.saves.with(|store, _| store.levels());
    let content = match records.is_empty() {
        true => vec![ui::paragraph("card", words::NO_LEVELS)],
        false => vec![
            ui::paragraph("", words::LEVELS_INTRO),
            ui::list("levels", records.iter().map(entry).collect()),
        ],
    };
    page(app, words::LEVELS, content)
}
