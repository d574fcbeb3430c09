//! Turns the English catalogue into Rust, so that `t!` is checked by the compiler.
//!
//! Each message becomes a struct whose fields are its arguments. A wrong id or argument then fails
//! the build, and a message that nothing uses is dead code.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use catalogue::{Language, Result, STATIC_PREFIX};

const LOCALES: &str = "locales";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = catalogue::read_all(Path::new(LOCALES))?;
    fs::write(out.join("en.ftl"), languages[0].contents())?;
    fs::write(out.join("messages.rs"), structs(&languages[0])?)?;
    fs::write(out.join("languages.rs"), list(&languages)?)?;
    Ok(())
}

fn structs(english: &Language) -> Result<String> {
    let mut code = String::new();
    for (id, arguments) in english.signatures() {
        if id.starts_with(STATIC_PREFIX) {
            continue;
        }
        let name = id.replace('-', "_");
        let (mut fields, mut pairs) = (String::new(), String::new());
        for argument in arguments {
            write!(fields, "pub {argument}: Value, ")?;
            write!(pairs, "({argument:?}, self.{argument}), ")?;
        }
        let call = match pairs.is_empty() {
            true => format!("plain({id:?})"),
            false => format!("filled({id:?}, &mut [{pairs}])"),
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
        let (tag, address) = (&language.tag, language.address());
        let name = language.text("static-language-name").unwrap_or(tag.clone());
        write!(
            code,
            "Language {{ tag: {tag:?}, name: {name:?}, address: {address:?} }}, "
        )?;
    }
    Ok(format!("&[{code}]"))
}
