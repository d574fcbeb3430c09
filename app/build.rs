//! Turns the English catalogue into Rust, so that `t!` is checked by the compiler.
//!
//! Each message becomes a struct whose fields are its arguments. A wrong id or argument then fails
//! the build, and a message that nothing uses is dead code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::{Language, Result};

const LOCALES: &str = "locales";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = catalogue::read_all(Path::new(LOCALES))?;
    fs::write(out.join("english.rs"), sources(&languages[0]))?;
    fs::write(out.join("messages.rs"), structs(&languages[0])?)?;
    fs::write(out.join("languages.rs"), list(&languages)?)?;
    // `tools/site` splits a release, by the linker's record of what refers to what.
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var("PROFILE")? == "release" {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}

/// For the tests, which have no page to load words for them.
fn sources(english: &Language) -> String {
    let sources = english.sources();
    let pair = |(id, key)| (key, &sources[id]);
    format!(
        "&{:?}",
        Vec::from_iter(english.keys().into_iter().map(pair))
    )
}

fn structs(english: &Language) -> Result<String> {
    let mut code = String::new();
    let signatures = english.signatures();
    for (id, key) in english.keys() {
        let name = id.replace('-', "_");
        let (mut fields, mut pairs) = (String::new(), String::new());
        for argument in &signatures[id] {
            write!(fields, "pub {argument}: Value, ")?;
            write!(pairs, "({argument:?}, self.{argument}), ")?;
        }
        let call = match pairs.is_empty() {
            true => format!("plain({key:?})"),
            false => format!("filled({key:?}, &mut [{pairs}])"),
        };
        writeln!(code, "pub struct {name} {{ {fields} }}")?;
        writeln!(
            code,
            "impl {name} {{ pub fn text(self) -> String {{ {call} }} }}"
        )?;
    }
    Ok(code)
}

fn list(languages: &[Language]) -> Result<String> {
    let mut code = String::new();
    for language in languages {
        let tag = &language.tag;
        let text = |id| language.text(id).unwrap_or(tag.clone());
        let (name, locale) = (text("static-language-name"), text("static-locale"));
        write!(
            code,
            "Language {{ tag: {tag:?}, name: {name:?}, locale: {locale:?} }}, "
        )?;
    }
    Ok(format!("&[{code}]"))
}
