//! The languages, and the change from one to another.

use super::catalogue;
use crate::platform::{files, page};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language {
    pub tag: &'static str,
    /// Its name in itself.
    pub name: &'static str,
    address: &'static str,
}

impl Language {
    /// One for each folder in `locales/`.
    pub const ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    /// It is part of the app, so there is always something to play in.
    pub const ENGLISH: Language = Language::ALL[0];

    pub fn find(tag: &str) -> Option<Language> {
        Language::ALL
            .iter()
            .copied()
            .find(|language| language.tag == tag)
    }

    /// The one that `web/language.js` chose before the app had loaded.
    pub fn of_page() -> Language {
        Language::find(&page::get("lang")).unwrap_or(Language::ENGLISH)
    }

    /// Fetches its words, unless they cannot be had.
    pub async fn load(self) -> Option<Words> {
        let bundle = match self == Language::ENGLISH {
            true => None,
            false => Some(catalogue::parse(
                self.tag,
                files::fetch_text(self.address).await?,
            )?),
        };
        Some(Words {
            language: self,
            bundle,
        })
    }
}

pub struct Words {
    language: Language,
    bundle: Option<catalogue::Bundle>,
}

impl Words {
    pub const ENGLISH: Words = Words {
        language: Language::ENGLISH,
        bundle: None,
    };

    /// Makes these the words of `t!` from now on.
    pub fn speak(self) {
        catalogue::translate_with(self.bundle);
        page::set("lang", self.language.tag);
    }
}
