//! The steps around Trunk that would otherwise need Node: finishing a release, and serving it.

mod digest;
mod imports;
mod page;
mod release;
mod script;
mod server;

use std::{env, error::Error, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<()> {
    match *arguments {
        ["finish"] => finish_trunk_build(),
        ["serve", folder] => server::serve(Path::new(folder), None),
        ["serve", folder, port] => server::serve(Path::new(folder), Some(port.parse()?)),
        _ => Err("usage: site finish | site serve FOLDER [PORT]".into()),
    }
}

/// Trunk's `post_build` hook, which runs for every profile.
fn finish_trunk_build() -> Result<()> {
    let from_trunk = |name| env::var(name).map_err(|_| format!("Trunk did not set {name}"));
    if from_trunk("TRUNK_PROFILE")? != "release" {
        return Ok(());
    }
    let site_url = env::var("WELLSPRING_SITE_URL").ok();
    release::finish(
        Path::new(&from_trunk("TRUNK_STAGING_DIR")?),
        site_url.as_deref(),
    )
}
