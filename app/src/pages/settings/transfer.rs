//! Export and import.

use game_core::save::{Clash, ImportError, Imported, MAX_IMPORT_BYTES};
use game_core::source::Source;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{File, HtmlInputElement};

use super::switches;
use crate::common::StatusLine;
use crate::i18n::{format, t};
use crate::platform::files;
use crate::play::words::title_of;
use crate::state::{Saves, Status};
use crate::widgets::Button;

/// How many of the records that were left out are named.
const NAMED: usize = 20;

#[component]
pub fn Transfer() -> impl IntoView {
    let (saves, status) = (Saves::get(), Status::get());
    let export = move || {
        let (name, json) = saves.file();
        match files::download(&name, &json) {
            Ok(()) => status.say(t!(settings_exported)),
            Err(_) => status.refuse(t!(saves_export_failed)),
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
                Ok(report) => status.say(report),
                Err(cause) => status.refuse(t!(settings_refused, cause)),
            }
        });
    };
    view! {
        <div class="transfer">
            <Button label=t!(saves_export) on_press=export />
            <label>
                <input type="file" accept=".json,application/json" on:change=pick />
                <span class="button">{t!(settings_import)}</span>
            </label>
        </div>
        <StatusLine />
    }
}

/// Says what the import did, or why it did nothing.
async fn import(saves: Saves, file: File) -> Result<String, String> {
    // Checked here as well, so that a huge file is never read into memory.
    if file.size() > MAX_IMPORT_BYTES as f64 {
        return Err(cause(ImportError::TooLarge));
    }
    let text = files::read(&file).await;
    let text = text.ok_or_else(|| t!(settings_file_unreadable))?;
    // The browser puts this longer character in place of each byte that is no text.
    if text.contains(char::REPLACEMENT_CHARACTER) && text.len() as f64 != file.size() {
        return Err(cause(ImportError::NotText));
    }
    let (before, imported, after) = saves.with(|store, now| {
        (
            store.settings(),
            store.import(text.as_bytes(), now),
            store.settings(),
        )
    });
    let imported = imported.map_err(cause)?;
    saves.catch_up();
    saves.protect();
    Ok(report(imported, &switches::differences(before, after)))
}

fn report(imported: Imported, settings: &[String]) -> String {
    let Imported {
        added,
        updated,
        newer,
        left_out,
        clashes,
    } = imported;
    let mut said = vec![match (added, updated) {
        (0, 0) if left_out.is_empty() && clashes.is_empty() => t!(settings_nothing_new),
        _ => t!(settings_imported, added, updated),
    }];
    if !settings.is_empty() {
        said.push(t!(
            import_settings,
            names = format::list(settings.iter().cloned())
        ));
    }
    said.extend(clashes.iter().map(|Clash { source, file_won }| {
        let board = source
            .as_ref()
            .map_or_else(|| t!(import_handmade), board_name);
        match file_won {
            true => t!(import_kept_theirs, board),
            false => t!(import_kept_ours, board),
        }
    }));
    if !left_out.is_empty() {
        let (count, first) = (left_out.len(), &left_out[..left_out.len().min(NAMED)]);
        let more = if count > NAMED { "…" } else { "" };
        said.push(t!(import_left_out, count, names = first.join(", ") + more));
    }
    said.extend((newer > 0).then(|| t!(import_newer, newer)));
    said.join(" ")
}

fn board_name(source: &Source) -> String {
    match source.code() {
        Some(code) => format!("{} {code}", title_of(source)),
        None => title_of(source),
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
        ImportError::NotText => t!(import_not_text),
        ImportError::Newer => t!(settings_file_newer),
        ImportError::NoRoom => t!(settings_no_room),
    }
}
