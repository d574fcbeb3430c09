//! Export and import.

use game_core::save::{ImportError, Imported, MAX_IMPORT_BYTES};
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use crate::common::StatusLine;
use crate::i18n::t;
use crate::platform::files;
use crate::state::{Saves, Status};
use crate::widgets::Button;

#[component]
pub fn Transfer() -> impl IntoView {
    let (saves, status) = (Saves::get(), Status::get());
    let export = move || {
        let (json, today) = saves.with(|store, now| (store.export(), now.date()));
        match files::download(&format!("wellspring-{today}.json"), &json) {
            Ok(()) => status.say(t!(settings_exported)),
            Err(_) => status.refuse(t!(settings_export_failed)),
        }
    };
    let pick = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else {
            return;
        };
        // So that choosing the same file again counts as a change.
        input.set_value("");
        spawn_local(async move {
            match import(saves, file).await {
                Ok(imported) => status.say(success(imported)),
                Err(cause) => status.refuse(t!(settings_refused, cause)),
            }
        });
    };
    view! {
        <div class="transfer">
            <Button label=t!(settings_export) on_press=export />
            <label>
                <input type="file" accept=".json,application/json" on:change=pick />
                <span class="button">{t!(settings_import)}</span>
            </label>
        </div>
        <StatusLine />
    }
}

/// The error is the cause, in words.
async fn import(saves: Saves, file: File) -> Result<Imported, String> {
    // Checked here as well, so that a huge file is never read into memory.
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return Err(cause(ImportError::TooLarge));
    }
    let bytes = files::read(&file).await;
    let bytes = bytes.ok_or_else(|| t!(settings_file_unreadable))?;
    let imported = saves.with(|store, now| store.import(&bytes, now));
    let imported = imported.map_err(cause)?;
    saves.catch_up();
    saves.protect();
    Ok(imported)
}

fn success(imported: Imported) -> String {
    let result = match (imported.added, imported.updated) {
        (0, 0) => t!(settings_nothing_new),
        (added, updated) => t!(settings_imported, added, updated),
    };
    match imported.newer {
        0 => result,
        newer => t!(settings_imported_newer, result, newer),
    }
}

fn cause(error: ImportError) -> String {
    match error {
        ImportError::TooLarge => t!(
            settings_file_too_large,
            megabytes = MAX_IMPORT_BYTES / 1_000_000
        ),
        ImportError::Empty => t!(settings_file_empty),
        ImportError::WrongFile => t!(settings_file_wrong),
        ImportError::CutShort => t!(settings_file_cut_short),
        ImportError::Malformed { line } => t!(settings_file_malformed, line),
        ImportError::Damaged { record } => t!(settings_file_damaged, record),
        ImportError::Newer => t!(settings_file_newer),
        ImportError::NoRoom => t!(settings_no_room),
    }
}
