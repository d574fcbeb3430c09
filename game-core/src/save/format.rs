//! How a record becomes JSON and back.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::migrate::{self, FORMAT};
use crate::puzzle::Fault;

/// A record's JSON object.
pub(crate) type Fields = Map<String, Value>;

/// One kind of record.
pub(crate) trait Record: Sized {
    /// Reads fields of the present format, and checks all that needs no board to be made.
    fn read(name: &str, json: &Value) -> Result<Self, Fault>;

    fn write(&self) -> Fields;

    /// This state with what `incoming` adds to it. Doing that again changes nothing.
    fn merge(self, incoming: Self) -> Self;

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
#[derive(Clone, Copy)]
pub(super) struct Codec {
    /// The record as this release writes it, if it passes every check.
    pub verify: fn(&str, Value) -> Result<Value, Fault>,
    /// What is known, with what is incoming merged into it.
    pub merge: fn(&str, Value, Value) -> Result<Value, Fault>,
}

impl Codec {
    pub const fn of<R: Record>() -> Codec {
        Codec {
            verify: |name, json| {
                let record: R = read(name, json)?;
                Fault::unless(record.fits_its_board(name)).map(|()| write(&record))
            },
            merge: |name, known, incoming| {
                Ok(write(&read::<R>(name, known)?.merge(read(name, incoming)?)))
            },
        }
    }
}
