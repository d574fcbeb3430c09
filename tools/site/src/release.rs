//! Turns the folder that Trunk built into a release.

use crate::{PAGE, Result, css, digest, page};
use std::{fmt::Write, fs, path::Path};

/// The binaries of `app`, each of which is a script and a wasm file.
const PROGRAMS: [&str; 1] = ["app"];
const WORKER: &str = "service-worker.js";
const WORKER_SOURCE: &str = include_str!("../../../app/web/service-worker.js");
/// Files that no player needs offline.
const NOT_CACHED: [&str; 2] = ["preview.png", "LICENSE"];
/// A player needs one language, and may never open the Atlas, so these are stored on first use.
const OPTIONAL_FOLDERS: [&str; 2] = ["atlas/", "locales/"];

pub fn finish(folder: &Path, html: &str, site_url: Option<&str>) -> Result<()> {
    let mut html = page::merge_styles(html, css::compile)?;
    for name in files_in(folder)? {
        if let Some(program) = PROGRAMS.iter().find(|&program| name.starts_with(program)) {
            html = page::replace(&html, &name, &rename_after_content(folder, &name, program)?)?;
        }
    }
    if let Some(site_url) = site_url {
        html = page::locate_preview(&html, site_url)?;
    }
    html = page::name_worker(&html, WORKER)?;
    fs::write(folder.join(PAGE), page::add_policy(&html)?)?;
    fs::write(folder.join(WORKER), service_worker(folder)?)?;
    Ok(())
}

/// Trunk names the app's files after the compiler's output, before wasm-bindgen and wasm-opt
/// change it. Named after their final bytes, they are safe in any HTTP cache.
fn rename_after_content(folder: &Path, name: &str, program: &str) -> Result<String> {
    let path = folder.join(name);
    let extension = path.extension().unwrap_or_default().display();
    let new_name = format!(
        "{program}-{}.{extension}",
        digest::fingerprint(&fs::read(&path)?)
    );
    fs::rename(&path, folder.join(&new_name))?;
    Ok(new_name)
}

/// The worker's source beneath the `RELEASE` that `web/release.d.ts` describes.
fn service_worker(folder: &Path) -> Result<String> {
    let (mut files, mut optional) = (String::new(), String::new());
    for path in files_in(folder)? {
        if NOT_CACHED.contains(&path.as_str()) {
            continue;
        }
        let integrity = digest::integrity(&fs::read(folder.join(&path))?);
        // Some hosts redirect index.html to the root, and a page cannot be a stored redirect.
        let url = if path == PAGE { "" } else { &path };
        let list = if OPTIONAL_FOLDERS.iter().any(|it| path.starts_with(it)) {
            &mut optional
        } else {
            &mut files
        };
        writeln!(list, "  {url:?}: {integrity:?},")?;
    }
    let lists = format!("files: {{\n{files}}}, optional: {{\n{optional}}}");
    let id = digest::fingerprint(format!("{lists}{WORKER_SOURCE}").as_bytes());
    Ok(format!(
        "const RELEASE = {{ id: {id:?}, {lists} }};\n{WORKER_SOURCE}"
    ))
}

/// Sorted paths from `folder`, with `/` between their parts. Hidden files are
/// left out: a stray `.DS_Store` that a host refuses would fail the whole install.
fn files_in(folder: &Path) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            paths.extend(
                files_in(&entry.path())?
                    .iter()
                    .map(|path| format!("{name}/{path}")),
            );
        } else {
            paths.push(name);
        }
    }
    paths.sort();
    Ok(paths)
}
