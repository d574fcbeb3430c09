use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};

/// Something that a player made. The store does not look inside it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DocumentRecord {
    /// When it was last changed. Deleting is no change, so later work elsewhere outranks it.
    pub stamp: u64,
    #[serde(default)]
    pub offset: i32,
    /// Null once it is deleted.
    pub body: Value,
}

impl DocumentRecord {
    pub fn is_live(&self) -> bool {
        !self.body.is_null()
    }

    pub fn deleted(&self) -> DocumentRecord {
        DocumentRecord {
            body: Value::Null,
            ..*self
        }
    }

    /// Where this version is kept if another has taken `name`.
    pub fn side_name(&self, name: &str) -> String {
        format!("{name}-{}", self.stamp)
    }
}

impl Record for DocumentRecord {
    fn read(_: &str, json: &Value) -> Result<DocumentRecord, Fault> {
        Fault::unless(json.get("body").is_some()).and_then(|()| typed(json))
    }

    fn write(&self) -> Fields {
        fields(self)
    }

    /// A deletion elsewhere deletes nothing here.
    fn merge(self, incoming: DocumentRecord) -> DocumentRecord {
        match incoming.stamp > self.stamp && (incoming.is_live() || !self.is_live()) {
            true => incoming,
            false => self,
        }
    }
}
