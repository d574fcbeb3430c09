//! Turns the folder that Trunk built into a release.

use crate::{Result, digest, imports, page, script};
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
    let files = files_in(folder)?;
    let app_file = |extension| {
        let is_it = |name: &&String| name.starts_with("app-") && name.ends_with(extension);
        (files.iter().find(is_it)).ok_or(format!("Trunk wrote no {extension} file"))
    };
    let (wasm_name, script_name) = (app_file(".wasm")?, app_file(".js")?);
    let (wasm, script) = imports::shorten(
        &fs::read(folder.join(wasm_name))?,
        &script::trim(&fs::read_to_string(folder.join(script_name))?),
    )?;
    // Trunk names these after the compiler's output, before wasm-bindgen and wasm-opt
    // change it. Named after their final bytes, they are safe in any HTTP cache.
    for (old_name, extension, bytes) in [
        (wasm_name, "wasm", wasm),
        (script_name, "js", script.into_bytes()),
    ] {
        let name = format!("app-{}.{extension}", digest::fingerprint(&bytes));
        fs::remove_file(folder.join(old_name))?;
        fs::write(folder.join(&name), bytes)?;
        html = page::replace(&html, old_name, &name)?;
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
