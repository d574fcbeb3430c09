//! Trunk's `post_build` hook. Every `trunk build` compiles it, so its dependencies stay few.

mod css;
mod digest;
mod menu;
mod page;
mod program;
mod release;
mod words;

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, process::ExitCode};

use serde_json::json;

use program::Program;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";
const LOCALES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../app/locales");

fn main() -> ExitCode {
    match finish() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn finish() -> Result<()> {
    let from_trunk = |name| env::var(name).map_err(|_| format!("Trunk did not set {name}"));
    let folder = PathBuf::from(from_trunk("TRUNK_STAGING_DIR")?);
    let html = fs::read_to_string(folder.join(PAGE))?;
    let is_release = from_trunk("TRUNK_PROFILE")? == "release";
    let is_served = page::reloads_itself(&html);
    let program = match is_release {
        true => Program::split(&folder)?,
        false => Program::whole(&folder)?,
    };
    let languages = catalogue::read_all(Path::new(LOCALES))?;
    let html = words::fill(&html, &languages)?;
    let html = page::replace(&html, "{{menus}}", &menu::templates(&languages)?)?;
    // As `app/web/files.d.ts` describes.
    let files = json!({
        "script": program.script,
        "code": program.code,
        "words": words::publish(&folder, &languages, &program)?,
        "worker": (is_release && !is_served).then_some(release::WORKER),
    });
    let html = page::replace(&html, "{{files}}", &files.to_string())?;
    if is_served {
        return Ok(fs::write(folder.join(PAGE), html)?);
    }
    if is_release {
        let site_url = env::var("WELLSPRING_SITE_URL").ok();
        return release::finish(&folder, &html, site_url.as_deref());
    }
    // A debug build gets the policy too, so that its tests see what a release would block.
    Ok(fs::write(folder.join(PAGE), page::add_policy(&html)?)?)
}
