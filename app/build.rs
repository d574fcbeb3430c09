//! Turns the English catalogue into Rust, so that `t!` is checked by the compiler.
//!
//! Each message becomes a struct whose fields are its arguments. A wrong id or argument then fails
//! the build, and a message that nothing uses is dead code.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

const LOCALES: &str = "../locales";

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let english = read(&Path::new(LOCALES).join("en"))?;
    fs::write(out.join("en.ftl"), serializer::serialize(&english))?;
    fs::write(out.join("messages.rs"), structs(&english)?)?;
    Ok(())
}

/// All files of one language, without their comments.
fn read(folder: &Path) -> Outcome<Resource<String>> {
    let files = fs::read_dir(folder)?.map(|file| Ok(file?.path()));
    let mut body = Vec::new();
    for file in files.collect::<Outcome<BTreeSet<_>>>()? {
        let source = fs::read_to_string(&file)?;
        let resource = parser::parse_runtime(source.clone()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].lines().count();
            format!("{}:{line}: {}", file.display(), errors[0])
        })?;
        body.extend(resource.body);
    }
    Ok(Resource { body })
}

fn structs(catalogue: &Resource<String>) -> Outcome<String> {
    let mut code = String::new();
    for entry in &catalogue.body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let id = &message.id.name;
        let name = id.replace('-', "_");
        let (mut fields, mut pairs) = (String::new(), String::new());
        for argument in arguments(message.value.as_ref().ok_or(format!("{id} is empty"))?) {
            write!(fields, "pub {argument}: Value, ")?;
            write!(pairs, "({argument:?}, self.{argument}), ")?;
        }
        writeln!(code, "pub struct {name} {{ {fields} }}")?;
        let call = match pairs.is_empty() {
            true => format!("plain({id:?})"),
            false => format!("filled({id:?}, &mut [{pairs}])"),
        };
        writeln!(
            code,
            "impl {name} {{ pub fn text(self) -> String {{ {call} }} }}"
        )?;
    }
    Ok(code)
}

/// The variables that a message uses.
fn arguments(pattern: &Pattern<String>) -> BTreeSet<&str> {
    fn inline(expression: &InlineExpression<String>) -> BTreeSet<&str> {
        match expression {
            InlineExpression::VariableReference { id } => BTreeSet::from([id.name.as_str()]),
            InlineExpression::Placeable { expression } => placeable(expression),
            _ => BTreeSet::new(),
        }
    }
    fn placeable(expression: &Expression<String>) -> BTreeSet<&str> {
        match expression {
            Expression::Inline(expression) => inline(expression),
            Expression::Select { selector, variants } => (variants.iter())
                .flat_map(|variant| arguments(&variant.value))
                .chain(inline(selector))
                .collect(),
        }
    }
    (pattern.elements.iter())
        .flat_map(|element| match element {
            PatternElement::Placeable { expression } => placeable(expression),
            PatternElement::TextElement { .. } => BTreeSet::new(),
        })
        .collect()
}
