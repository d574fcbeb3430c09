//! How a record becomes JSON and back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Subject;
use super::migrate::{self, FORMAT};
use crate::puzzle::Fault;

/// A record's JSON object.
pub(crate) type Fields = Map<String, Value>;

/// One kind of record.
pub(crate) trait Record: Clone {
    /// Reads fields of the present format, and checks all that needs no board to be made.
    fn read(name: &str, json: &Value) -> Result<Self, Fault>;

    fn write(&self) -> Fields;

    /// This state with what `incoming` adds to it. Doing that again changes nothing.
    fn merge(self, incoming: Self) -> Self;

    /// Whether this, merged from `other`, still has its unfinished work.
    fn holds(&self, _other: &Self) -> bool {
        true
    }

    /// Whether play could have led to it, for records whose boards are quick to make.
    fn fits_its_board(&self, _name: &str) -> bool {
        true
    }
}

/// Reads a record of any released format.
pub(crate) fn read<R: Record>(name: &str, json: Value) -> Result<R, Fault> {
    R::read(name, &migrate::upgrade(name, json)?)
}

pub(crate) fn write<R: Record>(record: &R) -> Value {
    let mut fields = record.write();
    fields.insert("format".into(), FORMAT.into());
    fields.into()
}

/// The fields of `json` that `T` has.
pub(crate) fn typed<T: DeserializeOwned>(json: &Value) -> Result<T, Fault> {
    T::deserialize(json).or(Err(Fault::Damaged))
}

/// The fields of a struct.
pub(crate) fn fields(value: &impl Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => panic!("a saved form must be a struct, whose maps have text or numbers as keys"),
    }
}

/// A kind of record, for code that has only its name and its JSON.
#[derive(Clone, Copy, Debug)]
pub struct Codec {
    pub(super) subject: Subject,
    /// The record as this release writes it, if it passes every check.
    pub(super) verify: fn(&str, Value) -> Result<Value, Fault>,
    /// What is known, with what is incoming merged into it.
    pub(super) merge: fn(&str, Value, Value) -> Result<Merged, Fault>,
}

pub(super) struct Merged {
    pub json: Value,
    /// Whether it holds the unfinished work of the known record, and that of the incoming one.
    pub holds: [bool; 2],
}

impl Codec {
    pub(crate) const fn of<R: Record>(subject: Subject) -> Codec {
        Codec {
            subject,
            verify: |name, json| {
                let record: R = read(name, json)?;
                Fault::unless(record.fits_its_board(name)).map(|()| write(&record))
            },
            merge: |name, known, incoming| {
                let [known, incoming]: [R; 2] = [read(name, known)?, read(name, incoming)?];
                let merged = known.clone().merge(incoming.clone());
                Ok(Merged {
                    json: write(&merged),
                    holds: [merged.holds(&known), merged.holds(&incoming)],
                })
            },
        }
    }
}
