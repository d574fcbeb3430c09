//! From the bytes of a progress file to its records, still unchecked.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::save::ImportError;
use crate::save::migrate::FORMAT;

/// The largest file that [`Store::import`](crate::save::Store::import) reads: 32 MB. That is room
/// for a browser's whole storage, even after an editor has indented it and saved it as UTF-16.
pub const MAX_IMPORT_BYTES: usize = 32_000_000;

/// What a progress file calls itself.
pub(super) const APP: &str = "wellspring";

/// As much of a bad record's name as an error quotes.
const QUOTED_CHARS: usize = 40;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Head {
    app: Value,
    format: Value,
}

#[derive(Deserialize)]
struct Body {
    records: Entries,
}

pub(super) fn records(bytes: &[u8]) -> Result<BTreeMap<String, Value>, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(bytes);
    let text = text.trim_start_matches('\u{FEFF}');
    check_head(text)?;
    let body: Body = serde_json::from_str(text).map_err(|_| damaged("records"))?;
    let mut records = BTreeMap::new();
    for (name, json) in body.records.0 {
        if records.contains_key(&name) {
            return Err(damaged(&name));
        }
        records.insert(name, json);
    }
    Ok(records)
}

pub(super) fn damaged(name: &str) -> ImportError {
    ImportError::Damaged {
        record: name.chars().take(QUOTED_CHARS).collect(),
    }
}

fn check_head(text: &str) -> Result<(), ImportError> {
    if text.trim_ascii().is_empty() {
        return Err(ImportError::Empty);
    }
    let head: Head = serde_json::from_str(text).map_err(|error| match text.contains(APP) {
        true if error.is_eof() => ImportError::CutShort,
        true if error.is_syntax() => ImportError::Malformed { line: error.line() },
        _ => ImportError::WrongFile,
    })?;
    match head.format.as_u64() {
        _ if head.app != APP => Err(ImportError::WrongFile),
        None | Some(0) => Err(damaged("format")),
        Some(format) if format > FORMAT as u64 => Err(ImportError::Newer),
        Some(_) => Ok(()),
    }
}

/// An object's entries. A map would silently drop one of two with the same name.
struct Entries(Vec<(String, Value)>);

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Entries, D::Error> {
        input.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Entries;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Entries, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// The text of a file in UTF-8 or, as Notepad can save it, in UTF-16 of either byte order.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=0xFF, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0xFF, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    char::decode_utf16(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
