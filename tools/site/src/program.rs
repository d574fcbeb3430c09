//! The app's code. A release is cut into parts, at the points in `app/src/parts.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::{Result, digest, release};

/// In the order in which they load.
pub const PARTS: [&str; 3] = ["picture", "game", "pages"];

/// The name under which the first part imports what `app/web/parts.js` provides.
const LOADER: &str = "wellspringParts";

/// What Rust's wasm target uses.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// The addresses of each part's files.
pub type Files = BTreeMap<&'static str, Vec<String>>;

pub struct Program {
    pub script: String,
    pub code: Files,
    /// The keys of the messages that each part uses.
    keys: [BTreeSet<String>; 3],
}

impl Program {
    /// The script and the wasm that Trunk put in `folder`, all as the first part.
    pub fn whole(folder: &Path) -> Result<Program> {
        let files = release::files_in(folder)?;
        let find = |extension: &str| {
            let found = files.iter().find(|name| name.ends_with(extension));
            found.ok_or(format!("Trunk wrote no {extension} file"))
        };
        let mut code = Files::from(PARTS.map(|part| (part, Vec::new())));
        code.insert(PARTS[0], vec![find(".wasm")?.clone()]);
        Ok(Program {
            script: find(".js")?.clone(),
            code,
            keys: Default::default(),
        })
    }

    /// Replaces Trunk's files. Splitting must precede wasm-bindgen, where Trunk has no hook, so this
    /// starts again from what Cargo wrote.
    pub fn split(folder: &Path) -> Result<Program> {
        let mut program = Program::whole(folder)?;
        fs::remove_file(folder.join(&program.script))?;
        fs::remove_file(folder.join(&program.code[PARTS[0]][0]))?;

        let built = target_folder()?.join("wasm32-unknown-unknown/site");
        let work = built.join("parts");
        let listing = run(Command::new("cargo")
            .args(["run", "--quiet", "--package", "split", "--"])
            .args([&built.join("app.wasm"), &work])
            .arg(LOADER))?;
        run(Command::new("wasm-bindgen")
            .args(["--target=web", "--keep-lld-exports", "--no-demangle"])
            .args(["--no-typescript", "--out-dir"])
            .args([&work, &work.join("main.wasm")]))?;
        let script = with_loader(&fs::read_to_string(work.join("main.js"))?)?;
        program.script = digest::publish(folder, "app", "js", script.as_bytes())?;

        // A module that two parts need belongs to the earlier.
        let (listing, mut seen) = (format!("{} main_bg\n{listing}", PARTS[0]), BTreeSet::new());
        for (part, keys) in PARTS.into_iter().zip(&mut program.keys) {
            let modules = listing.lines().find_map(|line| line.strip_prefix(part));
            let modules = modules.ok_or(format!("the app has no part called {part}"))?;
            let mut files = Vec::new();
            for module in modules.split_whitespace().filter(|&it| seen.insert(it)) {
                let wasm = optimise(&work.join(module))?;
                keys.extend(catalogue::keys_in(&wasm));
                let stem = format!("app-{part}");
                files.push(digest::publish(folder, &stem, "wasm", &wasm)?);
            }
            program.code.insert(part, files);
        }
        Ok(program)
    }

    /// The part that needs a message first. One that was found nowhere is safest in the first.
    pub fn first_to_use(&self, key: &str) -> &'static str {
        let index = self.keys.iter().position(|keys| keys.contains(key));
        PARTS[index.unwrap_or(0)]
    }
}

/// This program is `debug/site` in it.
fn target_folder() -> Result<PathBuf> {
    let program = env::current_exe()?;
    let folder = program.ancestors().nth(2).ok_or("no target folder")?;
    Ok(folder.to_owned())
}

/// Turns the script's import of the loader into the page's global, which saves a round trip.
fn with_loader(script: &str) -> Result<String> {
    let ending = format!(" from \"{LOADER}\"");
    if !script.contains(&ending) {
        return Err("wasm-bindgen's script does not import the loader".into());
    }
    let line = |line: &str| match line.split_once(&ending) {
        Some((import, _)) => format!("{} = {LOADER};\n", import.replace("import * as", "const")),
        None => format!("{}\n", line.trim_start()),
    };
    Ok(script.lines().map(line).collect())
}

/// `module` lacks its extension.
fn optimise(module: &Path) -> Result<Vec<u8>> {
    let output = module.with_extension("small.wasm");
    // After Brotli this is as small as `z`, and leaves fewer functions for the browser to compile.
    let level = env::var("WELLSPRING_WASM_OPT").unwrap_or("3".to_owned());
    run(Command::new("wasm-opt")
        .args([&format!("-O{level}"), "--strip-debug", "--strip-producers"])
        .args(FEATURES)
        .arg(module.with_extension("wasm"))
        .arg("--output")
        .arg(&output))?;
    Ok(fs::read(output)?)
}

/// Returns what `command` prints.
fn run(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = (command.stderr(Stdio::inherit()).output())
        .map_err(|error| format!("cannot run {name}, which scripts/build sets up: {error}"))?;
    if !output.status.success() {
        return Err(format!("{name} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_script_takes_its_loader_from_the_page_or_is_refused() {
        let script = "import * as import1 from \"wellspringParts\"\n  go();";
        let expected = "const import1 = wellspringParts;\ngo();\n";
        assert_eq!(with_loader(script).unwrap(), expected);
        assert!(with_loader("go();").is_err());
    }
}
