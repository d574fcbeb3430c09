//! Turns the folder that Trunk built into a release.

use crate::{Result, digest, page, script};
use std::{fmt::Write, fs, path::Path};

const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
const WORKER_SOURCE: &str = include_str!("../../web/service-worker.js");
/// Files that no player needs offline.
const NOT_CACHED: [&str; 2] = ["preview.png", "LICENSE"];

pub fn finish(folder: &Path, site_url: Option<&str>) -> Result<()> {
    let mut html = fs::read_to_string(folder.join(PAGE))?;
    if page::reloads_itself(&html) {
        return Ok(());
    }
    // Trunk names these after the compiler's output, before wasm-bindgen and wasm-opt
    // change it. Named after their final bytes, they are safe in any HTTP cache.
    for old_name in files_in(folder)? {
        if let Some((_, extension)) = old_name
            .strip_prefix("app-")
            .and_then(|n| n.split_once('.'))
        {
            let mut bytes = fs::read(folder.join(&old_name))?;
            if extension == "js" {
                bytes = script::trim(str::from_utf8(&bytes)?).into_bytes();
            }
            let name = format!("app-{}.{extension}", digest::fingerprint(&bytes));
            fs::remove_file(folder.join(&old_name))?;
            fs::write(folder.join(&name), bytes)?;
            html = page::replace(&html, &old_name, &name)?;
        }
    }
    fs::write(folder.join(PAGE), page::finish(&html, WORKER, site_url)?)?;
    fs::write(folder.join(WORKER), service_worker(folder)?)?;
    Ok(())
}

/// The worker's source beneath the `RELEASE` that `web/release.d.ts` describes.
fn service_worker(folder: &Path) -> Result<String> {
    let mut files = String::new();
    for path in files_in(folder)? {
        if !NOT_CACHED.contains(&path.as_str()) {
            let integrity = digest::integrity(&fs::read(folder.join(&path))?);
            // Some hosts redirect index.html to the root, and a page cannot be a stored redirect.
            let url = if path == PAGE { "" } else { &path };
            writeln!(files, "  {url:?}: {integrity:?},")?;
        }
    }
    let id = digest::fingerprint(format!("{files}{WORKER_SOURCE}").as_bytes());
    Ok(format!(
        "const RELEASE = {{ id: {id:?}, files: {{\n{files}}} }};\n{WORKER_SOURCE}"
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
