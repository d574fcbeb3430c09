//! Trunk's `post_build` hook. Every `trunk build` compiles it, so its dependencies stay few.

mod css;
mod digest;
mod page;
mod release;
mod words;

use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PAGE: &str = "index.html";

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
    let html = words::add(&folder, &fs::read_to_string(folder.join(PAGE))?)?;
    if page::reloads_itself(&html) {
        return Ok(fs::write(folder.join(PAGE), html)?);
    }
    if from_trunk("TRUNK_PROFILE")? == "release" {
        let site_url = env::var("WELLSPRING_SITE_URL").ok();
        return release::finish(&folder, &html, site_url.as_deref());
    }
    // A debug build gets the policy too, so that its tests see what a release would block.
    Ok(fs::write(folder.join(PAGE), page::add_policy(&html)?)?)
}
