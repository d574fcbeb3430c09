//! Texts by name in a [`Storage`], where the boards and days of a long history are packed.
//!
//! A text under its own key outranks its copy in a pack, so a move writes no pack, and two tabs
//! seldom have one to write.

use serde_json::Value;

use super::format::Fields;
use super::squeeze::{packed, unpacked};
use super::{Storage, StorageError, name};
use crate::Date;
use crate::puzzle::Shelf;

/// What every key of ours begins with. No other key is ever read, written or removed.
const PREFIX: &str = "wellspring:";

/// The stem of a pack's name, and alone the name of the number of keys that packing last left.
pub const PACKED: &str = "packed";

/// How many new keys gather before they are packed.
const LOOSE: usize = 500;

/// How many packs share the boards of a puzzle.
const PACKS: u32 = 32;

/// A text to write, or none to remove it.
type Step = (String, Option<String>);

pub(super) struct Disk {
    storage: Box<dyn Storage>,
    /// The packs that have been read: each one's name, its stored text and its texts.
    opened: Vec<(String, String, Fields)>,
    /// Whether a pack has turned out to be damaged, and the player has yet to be told.
    pub found_damage: bool,
    /// The damaged packs that there was no room to set aside, by name.
    pub stuck: Fields,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Disk {
        Disk {
            storage,
            opened: Vec::new(),
            found_damage: false,
            stuck: Fields::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.storage.count()
    }

    pub fn get(&mut self, name: &str) -> Option<String> {
        let text = self.loose(name);
        text.or_else(|| Some(self.open(&pack_of(name)?)?.get(name)?.as_str()?.to_owned()))
    }

    /// The names that begin with `start`, in any order and perhaps twice.
    pub fn names(&mut self, start: &str) -> Vec<String> {
        let mut names = self.keys();
        let packs = format!("{PACKED}:{start}");
        for key in names.clone().iter().filter(|key| key.starts_with(&packs)) {
            names.extend(self.open(key).into_iter().flat_map(Fields::keys).cloned());
        }
        names.retain(|name| name.starts_with(start));
        names
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<(), StorageError> {
        if self.is_due() && self.loose(name).is_none() {
            self.pack_loose();
        }
        let written = self.write(name, Some(text));
        if written.is_err() && self.is_due() {
            self.pack_loose();
            return self.write(name, Some(text));
        }
        written
    }

    pub fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        if let Some(pack) = pack_of(name)
            && let Some(texts) = self.open(&pack).filter(|texts| texts.contains_key(name))
        {
            let mut texts = texts.clone();
            texts.remove(name);
            self.write(&pack, Some(&packed(texts)))?;
        }
        self.write(name, None)
    }

    /// Writes all of these texts or, if storage runs out of room, none.
    pub fn set_all(&mut self, texts: Fields) -> Result<(), StorageError> {
        let (packs, mut steps) = Disk::sort_out(texts, LOOSE);
        if !packs.is_empty() && self.loose(PACKED).is_none() {
            steps.push((PACKED.to_owned(), Some(0.to_string())));
        }
        for (pack, texts) in packs {
            steps.extend(self.packing(pack, &texts).ok_or(StorageError)?);
        }
        self.apply(&steps)
    }

    fn is_due(&self) -> bool {
        let left = || self.loose(PACKED).and_then(|count| count.parse().ok());
        self.count() >= LOOSE && self.count().abs_diff(left().unwrap_or(0)) >= LOOSE
    }

    fn pack_loose(&mut self) {
        let text = |name: String| Some((name.clone(), self.loose(&name)?.into()));
        let names = self.keys().into_iter();
        let texts = names
            .filter(|name| pack_of(name).is_some())
            .filter_map(text);
        let (packs, _) = Disk::sort_out(texts.collect(), 0);
        for (pack, texts) in packs {
            let mut steps = self.packing(pack, &texts).unwrap_or_default();
            // Another tab may have played meanwhile.
            steps.retain(|(name, text)| {
                text.is_some() || self.loose(name).as_deref() == texts[name].as_str()
            });
            if self.apply(&steps).is_err() {
                // In a full storage only the records themselves can make room for their pack.
                steps.reverse();
                _ = self.apply(&steps);
            }
        }
        _ = self.write(PACKED, Some(&self.count().to_string()));
    }

    /// The texts by pack if there are at least `least`, and the writing of the others.
    fn sort_out(texts: Fields, least: usize) -> (Fields, Vec<Step>) {
        let (mut packs, mut steps, is_many) = (Fields::new(), Vec::new(), texts.len() >= least);
        for (name, text) in texts {
            match pack_of(&name).filter(|_| is_many) {
                Some(pack) => packs.entry(pack).or_insert(Value::Null)[name] = text,
                None => steps.push((name, text.as_str().map(str::to_owned))),
            }
        }
        (packs, steps)
    }

    /// The steps that move an object of `texts` into a pack, unless a damaged one is in the way.
    fn packing(&mut self, pack: String, texts: &Value) -> Option<Vec<Step>> {
        let known = self.open(&pack).cloned();
        let mut all = known.or_else(|| self.loose(&pack).is_none().then(Fields::new))?;
        let texts = texts.as_object()?;
        all.extend(texts.clone());
        let removals = texts.keys().map(|name| (name.clone(), None));
        Some(
            [(pack, Some(packed(all)))]
                .into_iter()
                .chain(removals)
                .collect(),
        )
    }

    fn apply(&mut self, steps: &[Step]) -> Result<(), StorageError> {
        let mut undo = Vec::new();
        for (name, text) in steps {
            undo.push((name, self.loose(name)));
            if let Err(error) = self.write(name, text.as_deref()) {
                // Backwards, each old text finds the room that it had before.
                for (name, text) in undo.into_iter().rev() {
                    _ = self.write(name, text.as_deref());
                }
                return Err(error);
            }
        }
        Ok(())
    }

    fn open(&mut self, pack: &str) -> Option<&Fields> {
        let text = self.loose(pack)?;
        let known = self.opened.iter().position(|(name, ..)| name == pack);
        if let Some(place) = known.filter(|&place| self.opened[place].1 == text) {
            return Some(&self.opened[place].2);
        }
        let Some(texts) = unpacked(&text) else {
            let home = format!("{}{pack}:{}", name::DAMAGED, spread(&text));
            self.found_damage |= self.stuck.remove(pack).is_none();
            let steps = [(home, Some(text.clone())), (pack.to_owned(), None)];
            if self.apply(&steps).is_err() {
                self.stuck.insert(pack.to_owned(), text.into());
            }
            return None;
        };
        self.opened.retain(|(name, ..)| name != pack);
        self.opened.push((pack.to_owned(), text, texts));
        self.opened.last().map(|(.., texts)| texts)
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.storage.keys();
        let ours = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
        ours.map(str::to_owned).collect()
    }

    fn loose(&self, name: &str) -> Option<String> {
        self.storage.get(&format!("{PREFIX}{name}"))
    }

    fn write(&mut self, name: &str, text: Option<&str>) -> Result<(), StorageError> {
        let key = format!("{PREFIX}{name}");
        match text {
            Some(text) => self.storage.set(&key, text)?,
            None => self.storage.remove(&key),
        }
        Ok(())
    }
}

/// The pack for a board or a day: by year if it is named by a date. This can never change.
fn pack_of(name: &str) -> Option<String> {
    let (stem, id) = name.split_once(':')?;
    let (_, Shelf::Boards | Shelf::DailyBoards | Shelf::Days) = name::shelf_of(name)? else {
        return None;
    };
    let part = Date::parse(id).map_or_else(|| spread(id) % PACKS, |date| date.parts().0);
    Some(format!("{PACKED}:{stem}:{part}"))
}

fn spread(text: &str) -> u32 {
    crate::puzzle::digest(text.as_bytes()) as u32
}
