//! From the bytes of a progress file to its records, still unchecked.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::save::ImportError;
use crate::save::migrate::FORMAT;

/// The largest file that [`Store::import`](crate::save::Store::import) reads: 32 MB. That is room
/// for thirty years of all four dailies.
pub const MAX_IMPORT_BYTES: usize = 32_000_000;

/// What a progress file calls itself.
pub(super) const APP: &str = "wellspring";

#[derive(Deserialize)]
struct Body {
    records: Entries,
}

pub(super) fn records(bytes: &[u8]) -> Result<Vec<(String, Value)>, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = str::from_utf8(bytes).or(Err(ImportError::NotText))?;
    let text = text.trim_start_matches('\u{FEFF}');
    check_head(text)?;
    let body: Body = serde_json::from_str(text).or(Err(ImportError::WrongFile))?;
    Ok(body.records.0)
}

fn check_head(text: &str) -> Result<(), ImportError> {
    if text.trim_ascii().is_empty() {
        return Err(ImportError::Empty);
    }
    let file = text
        .parse::<Value>()
        .map_err(|error| match text.contains(APP) {
            true if error.is_eof() => ImportError::CutShort,
            true => ImportError::Malformed { line: error.line() },
            false => ImportError::WrongFile,
        })?;
    match file["format"].as_u64().filter(|_| file["app"] == APP) {
        None | Some(0) => Err(ImportError::WrongFile),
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
