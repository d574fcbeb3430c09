//! All progress as one file.

mod read;

use serde_json::Value;

pub use read::MAX_IMPORT_BYTES;

use super::kinds::codec;
use super::migrate::{FORMAT, format_of};
use super::records::Change;
use super::{ImportError, Imported, Moment, Store, name};
use crate::puzzle::Fault;
use read::{APP, damaged};

/// A record that has passed its checks, or that only a newer release can check.
struct Checked {
    json: Value,
    is_newer: bool,
}

/// The record as this release writes it, or as it stands if it is newer. `None` if it is damaged.
fn check(name: &str, json: Value) -> Option<Checked> {
    format_of(&json).ok().filter(|_| !name::is_local(name))?;
    match codec(name).map_or(Err(Fault::Newer), |codec| {
        (codec.verify)(name, json.clone())
    }) {
        Ok(json) => Some(Checked {
            json,
            is_newer: false,
        }),
        Err(Fault::Newer) => Some(Checked {
            json,
            is_newer: true,
        }),
        Err(Fault::Damaged) => None,
    }
}

impl Store {
    /// Every record, those of newer releases too, as JSON with a record on each line.
    pub fn export(&self) -> String {
        let line = |name: String| {
            let record = self.checked(&name)?;
            Some(format!("\n{}:{}", Value::String(name), record.json))
        };
        let lines: Vec<String> = self.names("").into_iter().filter_map(line).collect();
        let records = lines.join(",");
        format!("{{\"app\":\"{APP}\",\"format\":{FORMAT},\"records\":{{{records}\n}}}}\n")
    }

    /// Merges a file from [`Store::export`] into what is here: all of it, or on an error none.
    /// Games in hand catch up on their next refresh or action.
    pub fn import(&mut self, bytes: &[u8], now: Moment) -> Result<Imported, ImportError> {
        let mut records = Vec::new();
        for (name, json) in read::records(bytes)? {
            let mut record = check(&name, json).ok_or_else(|| damaged(&name))?;
            if name.starts_with(name::RUNS) && record.json["played"].as_u64() > Some(now.stamp) {
                // A clock that ran fast must not keep its run in front of those played here.
                record.json["played"] = now.stamp.into();
            }
            records.push((name, record));
        }
        let (mut imported, mut changes) = (Imported::default(), Vec::new());
        for (name, incoming) in records {
            self.plan(name, incoming, &mut imported, &mut changes)?;
        }
        let written = self.records.get_mut().put_all(changes);
        written.map(|()| imported).or(Err(ImportError::NoRoom))
    }

    /// Works out what one record of a file changes.
    fn plan(
        &self,
        name: String,
        incoming: Checked,
        imported: &mut Imported,
        changes: &mut Vec<Change>,
    ) -> Result<(), ImportError> {
        let codec = codec(&name).filter(|_| !incoming.is_newer);
        imported.newer += u32::from(incoming.is_newer);
        let Some(known) = self.checked(&name) else {
            imported.added += 1;
            changes.push(Change {
                name,
                json: incoming.json,
                codec,
            });
            return Ok(());
        };
        if let Some((name, json)) = earlier_version(&name, &known, &incoming)
            && self.checked(&name).is_none()
        {
            imported.added += 1;
            changes.push(Change { name, json, codec });
        }
        let json = match (codec, known.is_newer) {
            (Some(codec), false) => (codec.merge)(&name, known.json.clone(), incoming.json)
                .map_err(|_| damaged(&name))?,
            // Neither can be read, so nothing says that the file's has all that this one has.
            (None, true) => return Ok(()),
            _ => return Err(ImportError::Newer),
        };
        if json != known.json {
            imported.updated += 1;
            changes.push(Change { name, json, codec });
        }
        Ok(())
    }

    /// The record that is here, unless it is damaged: one such would have a whole file refused.
    fn checked(&self, name: &str) -> Option<Checked> {
        let mut records = self.records.borrow_mut();
        let record = check(name, records.get(name)?);
        match &record {
            _ if codec(name).is_none() => {}
            None => records.reject(name),
            Some(record) if record.is_newer => records.refuse(name, Fault::Newer),
            Some(_) => {}
        }
        record
    }
}

/// Two versions of a document cannot be merged, so the earlier gets a name of its own.
fn earlier_version(name: &str, known: &Checked, incoming: &Checked) -> Option<(String, Value)> {
    let stamp = |record: &Checked| record.json["stamp"].as_u64();
    let earlier = if stamp(incoming) > stamp(known) {
        known
    } else {
        incoming
    };
    let [ours, theirs] = [known, incoming].map(|record| &record.json["body"]);
    let differs =
        name.starts_with(name::DOCUMENTS) && ours != theirs && !ours.is_null() && !theirs.is_null();
    let stamp = stamp(earlier).filter(|_| differs)?;
    Some((format!("{name}-{stamp}"), earlier.json.clone()))
}
