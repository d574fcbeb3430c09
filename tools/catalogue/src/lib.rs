//! Reads and checks the words in `locales/`, which has a folder of Fluent files for each language.

mod arguments;

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Pattern, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The language that the others are translated from.
pub const SOURCE: &str = "en";

/// How the ids begin of the messages that `index.html` shows, rather than the app.
pub const STATIC_PREFIX: &str = "static-";

/// A short name for a message, which stands out among the bytes of a wasm file.
fn key(number: usize) -> String {
    format!("msg{number}_")
}

/// The keys that stand anywhere in `bytes`.
pub fn keys_in(bytes: &[u8]) -> BTreeSet<String> {
    let text = String::from_utf8_lossy(bytes);
    let number = |rest: &str| rest.split_once('_')?.0.parse().ok();
    text.split("msg").filter_map(number).map(key).collect()
}

pub struct Language {
    /// The name of its folder, such as `fr`.
    pub tag: String,
    resource: Resource<String>,
}

/// Every language in `folder`, the source first.
pub fn read_all(folder: &Path) -> Result<Vec<Language>> {
    let folders = entries(folder)?.into_iter().filter(|path| path.is_dir());
    let mut languages = folders
        .map(|path| read(&path))
        .collect::<Result<Vec<_>>>()?;
    languages.sort_by_key(|language| language.tag != SOURCE);
    Ok(languages)
}

fn entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

fn read(folder: &Path) -> Result<Language> {
    let tag = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut language = Language::parse(&tag, "")?;
    for file in entries(folder)? {
        if file.extension().is_some_and(|extension| extension == "ftl") {
            let part = Language::parse(&tag, &fs::read_to_string(&file)?);
            let part = part.map_err(|error| format!("{}, {error}", file.display()))?;
            language.resource.body.extend(part.resource.body);
        }
    }
    Ok(language)
}

impl Language {
    pub fn parse(tag: &str, source: &str) -> Result<Language> {
        let source = source.trim_start_matches('\u{feff}');
        let resource = parser::parse_runtime(source.to_owned()).map_err(|(_, errors)| {
            let line = source[..errors[0].pos.start].split('\n').count();
            format!("line {line}: {}", errors[0])
        })?;
        let tag = tag.to_owned();
        Ok(Language { tag, resource })
    }

    fn messages(&self) -> impl Iterator<Item = (&str, &Pattern<String>)> {
        self.resource.body.iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name.as_str(), message.value.as_ref()?)),
            _ => None,
        })
    }

    /// Each message's id, with the names of its arguments.
    pub fn signatures(&self) -> BTreeMap<&str, BTreeSet<&str>> {
        let messages = self.messages();
        messages
            .map(|(id, pattern)| (id, arguments::names(pattern)))
            .collect()
    }

    /// The text of a message that has no arguments.
    pub fn text(&self, id: &str) -> Option<String> {
        let (_, pattern) = self.messages().find(|&(other, _)| other == id)?;
        let text = |element: &PatternElement<String>| match element {
            PatternElement::TextElement { value } => Some(value.replace('\n', " ")),
            PatternElement::Placeable { .. } => None,
        };
        pattern.elements.iter().map(text).collect()
    }

    /// The ids of the messages that the app shows, each with the [`key`] by which it asks.
    pub fn keys(&self) -> BTreeMap<&str, String> {
        let ids: BTreeSet<&str> = self.messages().map(|(id, _)| id).collect();
        let shown = ids.into_iter().filter(|id| !id.starts_with(STATIC_PREFIX));
        shown.zip((0..).map(key)).collect()
    }

    /// What follows each message's `id =`, without comments.
    pub fn sources(&self) -> BTreeMap<&str, String> {
        let source = |entry: &Entry<String>| {
            let body = vec![entry.clone()];
            let text = serializer::serialize(&Resource { body });
            let (_, source) = text.split_once('=').unwrap_or_default();
            source.trim_end().to_owned()
        };
        let entries = self.resource.body.iter();
        entries
            .filter_map(|entry| match entry {
                Entry::Message(message) => Some((message.id.name.as_str(), source(entry))),
                _ => None,
            })
            .collect()
    }

    /// Every way in which this language fails to say what `source` says.
    pub fn faults(&self, source: &Language) -> Vec<String> {
        let wanted: BTreeMap<_, _> = source.messages().collect();
        let (mut seen, mut faults) = (BTreeSet::new(), Vec::new());
        let mut note = |id: &str, fault: &str| faults.push(format!("{}: {id} {fault}", self.tag));
        for (id, pattern) in self.messages() {
            match wanted.get(id) {
                _ if !seen.insert(id) => note(id, "stands twice"),
                None => note(id, "is unknown"),
                Some(model) => {
                    for fault in arguments::differences(pattern, model) {
                        note(id, &fault);
                    }
                }
            }
        }
        for id in wanted.keys().filter(|id| !seen.contains(*id)) {
            note(id, "is missing");
        }
        faults
    }
}
