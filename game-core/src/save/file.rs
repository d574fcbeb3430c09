//! All progress as one file.

use super::json::{Fault, Json, Parsed, require};
use super::key::Key;
use super::record::{FORMAT, Record};
use super::store::merge_into;
use super::{ImportError, Imported, Moment, Store};

/// The largest file that [`Store::import`] reads: 5 MB.
pub const MAX_IMPORT_BYTES: usize = 5_000_000;

/// What a progress file calls itself.
const APP: &str = "wellspring";

/// As much of a bad record's name as an error quotes.
const QUOTED_CHARS: usize = 40;

impl Store {
    /// Every record that this release can read, as JSON with a record on each line.
    pub fn export(&self) -> String {
        let mut file = format!("{{\"app\":\"{APP}\",\"format\":{FORMAT},\"records\":{{");
        let mut separator = "";
        for (key, record) in self.scan("") {
            // One impossible record would have the whole file refused.
            if fits_its_board(key, &record) {
                file += &format!("{separator}\n\"{}\":{}", key.name(), record.text());
                separator = ",";
            } else {
                self.reject(key);
            }
        }
        file + "\n}}\n"
    }

    /// Merges a file from [`Store::export`] into what is here: all of it, or on an error none.
    /// Games in hand catch up on their next refresh or action.
    pub fn import(&mut self, bytes: &[u8], now: Moment) -> Result<Imported, ImportError> {
        let (mut imported, mut changes) = (Imported::default(), Vec::new());
        for (key, mut record) in read_file(bytes)? {
            if let Record::Run(run) = &mut record {
                // A clock that ran fast must not keep its run in front of those played here.
                run.played = run.played.min(now.stamp);
            }
            let mut known = self.get(key);
            if (known.take_if(|known| *known != record && !fits_its_board(key, known))).is_some() {
                self.reject(key);
            }
            let count = match known {
                Some(_) => &mut imported.updated,
                None => &mut imported.added,
            };
            if let Some(merged) = merge_into(known, record) {
                changes.push((key, merged));
                *count += 1;
            }
        }
        let written = self.shelf.get_mut().put_all(changes);
        written.map(|()| imported).or(Err(ImportError::NoRoom))
    }
}

fn read_file(bytes: &[u8]) -> Result<Vec<(Key, Record)>, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let file = parse(&decode(bytes))?;
    if file.text("app") != Ok(APP) {
        return Err(ImportError::WrongFile);
    }
    let refusal = |fault, name: &str| match fault {
        Fault::Newer => ImportError::Newer,
        Fault::Damaged => ImportError::Damaged {
            record: name.chars().take(QUOTED_CHARS).collect(),
        },
    };
    file.version("format", FORMAT)
        .map_err(|fault| refusal(fault, "format"))?;
    let Json::Object(fields) = file.get("records") else {
        return Err(refusal(Fault::Damaged, "records"));
    };
    let (mut names, mut records) = (Vec::new(), Vec::new());
    for (name, json) in fields {
        records.push(read_record(name, json).map_err(|fault| refusal(fault, name))?);
        match names.binary_search(&name.as_str()) {
            Ok(_) => return Err(refusal(Fault::Damaged, name)),
            Err(place) => names.insert(place, name.as_str()),
        }
    }
    Ok(records)
}

fn read_record(name: &str, json: &Json) -> Parsed<(Key, Record)> {
    json.version("format", FORMAT)?;
    let key = Key::parse(name)?;
    let record = Record::read(key, json)?;
    require(fits_its_board(key, &record)).map(|()| (key, record))
}

/// Water Path boards are quick to make. Basin's are not, so those are checked when opened.
fn fits_its_board(key: Key, record: &Record) -> bool {
    match (key, record) {
        (Key::Run(seed), Record::Run(run)) => run.state.iter().all(|s| s.restore(seed).is_some()),
        (Key::Attempt(slot), Record::Attempt(saved, _)) => saved.restore(slot.board()).is_some(),
        _ => true,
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

fn parse(text: &str) -> Result<Json, ImportError> {
    let text = text.trim_start_matches('\u{FEFF}');
    if text.trim_ascii().is_empty() {
        return Err(ImportError::Empty);
    }
    Json::parse(text).map_err(|error| match text.contains(APP) {
        false => ImportError::WrongFile,
        true if error.is_eof() => ImportError::CutShort,
        true => ImportError::Malformed { line: error.line() },
    })
}
