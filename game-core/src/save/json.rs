//! The little of JSON that saves use. One untyped value keeps the wasm to a single instance of
//! serde's reader and writer, where each derived type would add its own.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

use crate::Cell;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Json {
    Null,
    Flag(bool),
    Number(i128),
    Text(String),
    Object(Vec<(String, Json)>),
    /// A list or a fraction. No record has one.
    Other,
}

/// Why a value is not a record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    Damaged,
    Newer,
}

pub(super) type Parsed<T> = Result<T, Fault>;

pub(super) fn require(condition: bool) -> Parsed<()> {
    condition.then_some(()).ok_or(Fault::Damaged)
}

impl Json {
    pub fn parse(text: &str) -> serde_json::Result<Json> {
        serde_json::from_str(text)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The field of this name. A missing one is null.
    pub fn get(&self, name: &str) -> &Json {
        let Json::Object(fields) = self else {
            return &Json::Null;
        };
        let field = fields.iter().find(|(known, _)| known == name);
        field.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        !matches!(self.get(name), Json::Null)
    }

    pub fn flag(&self, name: &str) -> Parsed<bool> {
        match *self.get(name) {
            Json::Flag(flag) => Ok(flag),
            _ => Err(Fault::Damaged),
        }
    }

    pub fn number(&self, name: &str, range: RangeInclusive<i128>) -> Parsed<i128> {
        match *self.get(name) {
            Json::Number(number) if range.contains(&number) => Ok(number),
            _ => Err(Fault::Damaged),
        }
    }

    pub fn count(&self, name: &str) -> Parsed<u32> {
        Ok(self.number(name, 0..=u32::MAX.into())? as u32)
    }

    pub fn score(&self, name: &str) -> Parsed<u64> {
        Ok(self.number(name, 0..=u64::MAX.into())? as u64)
    }

    pub fn text(&self, name: &str) -> Parsed<&str> {
        match self.get(name) {
            Json::Text(text) => Ok(text),
            _ => Err(Fault::Damaged),
        }
    }

    /// Which of `words` the field is.
    pub fn choice(&self, name: &str, words: &[&str]) -> Parsed<usize> {
        let word = self.text(name)?;
        let place = words.iter().position(|&known| known == word);
        place.ok_or(Fault::Damaged)
    }

    /// Different cells of a `size` × `size` board, written as `A1 B1`.
    pub fn cells(&self, name: &str, size: u8) -> Parsed<Vec<Cell>> {
        let mut cells = Vec::new();
        for word in self.text(name)?.split_ascii_whitespace() {
            let cell = Cell::parse(word).ok_or(Fault::Damaged)?;
            require(cell.is_within(size) && !cells.contains(&cell))?;
            cells.push(cell);
        }
        Ok(cells)
    }

    /// Checks a version number against the newest that this release knows.
    pub fn version(&self, name: &str, known: u32) -> Parsed<()> {
        match self.count(name)? {
            version if version > known => Err(Fault::Newer),
            version => require(version == known),
        }
    }

    fn put(&mut self, name: &str, value: Json) -> &mut Json {
        if let Json::Object(fields) = self {
            fields.push((name.to_owned(), value));
        }
        self
    }

    pub fn put_flag(&mut self, name: &str, flag: bool) -> &mut Json {
        self.put(name, Json::Flag(flag))
    }

    pub fn put_number(&mut self, name: &str, number: impl Into<i128>) -> &mut Json {
        self.put(name, Json::Number(number.into()))
    }

    pub fn put_text(&mut self, name: &str, text: &str) -> &mut Json {
        self.put(name, Json::Text(text.to_owned()))
    }

    pub fn put_cells(&mut self, name: &str, cells: &[Cell]) -> &mut Json {
        let names: String = cells.iter().map(|cell| format!("{cell} ")).collect();
        self.put_text(name, names.trim_ascii_end())
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Json::Null | Json::Other => out.serialize_unit(),
            Json::Flag(flag) => out.serialize_bool(*flag),
            Json::Number(number @ ..0) => out.serialize_i64(*number as i64),
            Json::Number(number) => out.serialize_u64(*number as u64),
            Json::Text(text) => out.serialize_str(text),
            Json::Object(fields) => out.collect_map(fields.iter().map(|(k, v)| (k.as_str(), v))),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Json, D::Error> {
        input.deserialize_any(AnyValue)
    }
}

/// Accepts everything, which also keeps serde's wording of type errors out of the wasm.
struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Json, A::Error> {
        while items.next_element::<Json>()?.is_some() {}
        Ok(Json::Other)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        while let Some((Json::Text(name), value)) = entries.next_entry()? {
            fields.push((name, value));
        }
        Ok(Json::Object(fields))
    }
}
