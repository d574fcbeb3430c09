use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::puzzle::Fault;
use crate::save::format::{Fields, Record, fields, typed};

/// How many unfinished boards of a puzzle are remembered.
const MOST: usize = 8;

/// The boards of a puzzle that were last moved on, the last first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct InPlay {
    pub boards: Vec<Entry>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// The board's record.
    pub name: String,
    /// The address that plays it.
    pub query: String,
    /// When it came to the front.
    pub stamp: u64,
}

impl Record for InPlay {
    fn read(_: &str, json: &Value) -> Result<InPlay, Fault> {
        Ok(InPlay::default().merge(typed(json)?))
    }

    fn write(&self) -> Fields {
        fields(self)
    }

    fn merge(mut self, incoming: InPlay) -> InPlay {
        for entry in incoming.boards {
            let place = self.boards.partition_point(|it| it.stamp >= entry.stamp);
            if self.boards[..place].iter().all(|it| it.name != entry.name) {
                self.boards.retain(|it| it.name != entry.name);
                self.boards.insert(place, entry);
                self.boards.truncate(MOST);
            }
        }
        self
    }
}
