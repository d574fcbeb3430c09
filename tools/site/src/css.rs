//! Compiles the styles for the oldest browsers supported, with the Lightning CSS program.

use crate::Result;
use std::{
    io::Write,
    process::{Command, Stdio},
};

/// `web/outdated.js` turns away anything older.
const BROWSERS: &str = "safari 16, ios_saf 16, chrome 102, firefox 115";

pub fn compile(source: &str) -> Result<String> {
    let mut compiler = Command::new("lightningcss")
        .args(["--minify", "--targets", BROWSERS])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| {
            format!("cannot run lightningcss, which scripts/build sets up: {error}")
        })?;
    // It reads to the end before it writes, so neither pipe can fill up.
    let input = compiler.stdin.as_mut().ok_or("lightningcss has no input")?;
    input.write_all(source.as_bytes())?;
    let output = compiler.wait_with_output()?;
    if !output.status.success() {
        return Err("lightningcss refused the styles".into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
