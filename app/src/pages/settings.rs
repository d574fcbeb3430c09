//! The theme, the map's switches, and progress as a file.

use game_core::save::{ImportError, MAX_IMPORT_BYTES, Theme};
use leptos::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

use super::{page, section};
use crate::basin;
use crate::browser::files;
use crate::state::App;
use crate::ui::{self, Button, Choice};
use crate::words::pages as words;

pub fn settings(app: App) -> AnyView {
    let saves = app.saves;
    let theme = |label, theme| {
        let choose = move || saves.change_settings(&|settings| settings.theme = theme);
        Choice::new(label, move || saves.settings().theme == theme, choose)
    };
    let themes = vec![
        theme(words::SYSTEM, Theme::System),
        theme(words::LIGHT, Theme::Light),
        theme(words::DARK, Theme::Dark),
    ];
    let pick = move |input: HtmlInputElement, event: Event| {
        let file = input.files().and_then(|files| files.get(0));
        if let Some(file) = file.filter(|_| event.type_() == "change") {
            // So that choosing the same file again counts as a change.
            input.set_value("");
            wasm_bindgen_futures::spawn_local(import(app, file));
        }
    };
    let file_type = [("type", "file"), ("accept", ".json,application/json")];
    let transfer = vec![
        Button::new(words::EXPORT, move || export(app)).view(),
        ui::field(words::IMPORT, &file_type, String::new, pick),
    ];
    let progress = vec![
        ui::paragraph("", words::PROGRESS_INTRO),
        ui::boxed("transfer", transfer),
    ];
    let sections = vec![
        section(words::THEME, vec![Choice::radios(words::THEME, themes)]),
        section(words::BASIN_MAP, vec![basin::map_switches(app)]),
        section(words::PROGRESS, progress),
    ];
    page(app, words::SETTINGS, sections)
}

fn export(app: App) {
    let (json, today) = app.saves.with(|store, now| (store.export(), now.date()));
    match files::download(&format!("wellspring-{today}.json"), &json) {
        Ok(()) => app.voice.say(words::EXPORTED),
        Err(_) => app.voice.refuse(&words::EXPORT_FAILED),
    }
}

async fn import(app: App, file: File) {
    // Checked here as well, so that a huge file is never read into memory.
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return app.voice.refuse(&ImportError::TooLarge);
    }
    let Some(bytes) = files::read(&file).await else {
        return app.voice.refuse(&words::UNREADABLE);
    };
    match app.saves.with(|store, now| store.import(&bytes, now)) {
        Ok(imported) => {
            app.saves.catch_up();
            app.voice.say(&imported.to_string());
        }
        Err(error) => app.voice.refuse(&error),
    }
}
