//! All progress as one file.

mod import;
mod read;

use serde_json::Value;

pub(super) use import::import;
pub use read::MAX_IMPORT_BYTES;

use super::kinds::codec;
use super::migrate::{FORMAT, format_of};
use super::{Store, name};
use crate::puzzle::Fault;
use read::APP;

/// A record that has passed its checks, or that only a newer release can check.
struct Checked {
    json: Value,
    is_newer: bool,
}

/// The record as this release writes it, or as it stands if it is newer. `None` if it is damaged.
fn check(name: &str, json: Value) -> Option<Checked> {
    format_of(&json).ok().filter(|_| !name::is_local(name))?;
    let verified = codec(name).map(|codec| (codec.verify)(name, json.clone()));
    let (json, is_newer) = match verified {
        Some(Ok(json)) => (json, false),
        Some(Err(Fault::Newer)) | None => (json, true),
        Some(Err(Fault::Damaged)) => return None,
    };
    Some(Checked { json, is_newer })
}

/// The record that is here. One that turns out to be damaged is set aside.
fn stored(store: &Store, name: &str) -> Option<Checked> {
    let mut records = store.records.borrow_mut();
    let record = check(name, records.get(name)?);
    match &record {
        _ if codec(name).is_none() => {}
        None => records.reject(name),
        Some(record) if record.is_newer => records.refuse(name, Fault::Newer),
        Some(_) => {}
    }
    record
}

pub(super) fn export(store: &Store) -> String {
    let line = |name: String| {
        let record = stored(store, &name)?;
        Some(format!("\n{}:{}", Value::String(name), record.json))
    };
    let records = Vec::from_iter(store.names("").into_iter().filter_map(line)).join(",");
    let aside = match store.records.borrow_mut().unused() {
        texts if texts.is_empty() => String::new(),
        texts => format!(",\n\"set_aside\":{}", Value::from(texts)),
    };
    format!("{{\"app\":\"{APP}\",\"format\":{FORMAT},\"records\":{{{records}\n}}{aside}}}\n")
}
