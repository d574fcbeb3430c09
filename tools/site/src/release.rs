//! Turns the folder that Trunk built into a release.

use std::{collections::BTreeMap, fs, path::Path};

use catalogue::SOURCE;
use serde_json::json;

use crate::{PAGE, Result, css, digest, page};

pub const WORKER: &str = "service-worker.js";
const WORKER_SOURCE: &str = include_str!("../../../app/web/service-worker.js");
/// Files that no player needs offline. The large icons are fetched by installing, which keeps them.
const NOT_CACHED: [&str; 5] = [
    "preview.png",
    "LICENSE",
    "icons/apple-touch-icon.png",
    "icons/icon-512.png",
    "icons/maskable-512.png",
];

pub fn finish(folder: &Path, html: &str, site_url: Option<&str>) -> Result<()> {
    let mut html = page::strip(&page::merge_styles(html, css::compile)?);
    if let Some(site_url) = site_url {
        html = page::locate_preview(&html, site_url)?;
    }
    fs::write(folder.join(PAGE), page::add_policy(&html)?)?;
    fs::write(folder.join(WORKER), service_worker(folder)?)?;
    Ok(())
}

/// The worker's source beneath the `RELEASE` that `web/release.d.ts` describes.
fn service_worker(folder: &Path) -> Result<String> {
    let (mut files, mut languages) = (BTreeMap::new(), BTreeMap::new());
    let paths = files_in(folder)?;
    for path in paths.iter().filter(|it| !NOT_CACHED.contains(&it.as_str())) {
        let list = match path.split('/').collect::<Vec<_>>()[..] {
            ["locales", tag, _] if tag != SOURCE => languages.entry(tag).or_default(),
            _ => &mut files,
        };
        // Some hosts redirect index.html to the root, and a page cannot be a stored redirect.
        let url = if path == PAGE { "" } else { path };
        list.insert(url, digest::integrity(&fs::read(folder.join(path))?));
    }
    let id = digest::fingerprint(format!("{files:?}{languages:?}{WORKER_SOURCE}").as_bytes());
    let release = json!({ "id": id, "files": files, "languages": languages });
    let source = page::strip(WORKER_SOURCE);
    Ok(format!("const RELEASE = {release};\n{source}\n"))
}

/// Sorted paths from `folder`, with `/` between their parts. Hidden files are
/// left out: a stray `.DS_Store` that a host refuses would fail the whole install.
pub fn files_in(folder: &Path) -> Result<Vec<String>> {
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
