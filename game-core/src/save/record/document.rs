use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};

/// Something that a player made. The store does not look inside it.
#[derive(Serialize, Deserialize)]
pub struct DocumentRecord {
    pub stamp: u64,
    pub body: Value,
}

impl Record for DocumentRecord {
    fn read(_: &str, json: &Value) -> Result<DocumentRecord, Fault> {
        typed(json)
    }

    fn write(&self) -> Fields {
        fields(self)
    }

    fn merge(self, incoming: DocumentRecord) -> DocumentRecord {
        if incoming.stamp > self.stamp {
            incoming
        } else {
            self
        }
    }
}
