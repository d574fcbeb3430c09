use std::fmt;

use serde::{Deserialize, Serialize};

const MOST_BYTES: usize = 12;

/// The tag of a language, such as `fr` or `pt-BR`. Which ones have words is the app's business.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Language {
    /// Padded with zeros.
    tag: [u8; MOST_BYTES],
}

impl Language {
    /// The language with this tag of 2 to 12 letters, digits and hyphens.
    ///
    /// ```
    /// use game_core::Language;
    ///
    /// assert_eq!(Language::new("pt-BR").map(String::from).as_deref(), Some("pt-BR"));
    /// assert_eq!(["f", "français", "far-too-long-a-tag"].map(Language::new), [None; 3]);
    /// ```
    pub fn new(tag: &str) -> Option<Language> {
        let is_tag = tag.len() >= 2 && tag.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
        let mut language = Language {
            tag: [0; MOST_BYTES],
        };
        language
            .tag
            .get_mut(..tag.len())?
            .copy_from_slice(tag.as_bytes());
        is_tag.then_some(language)
    }

    /// Its tag.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.tag)
            .unwrap_or_default()
            .trim_end_matches('\0')
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl From<Language> for String {
    fn from(language: Language) -> String {
        language.as_str().to_owned()
    }
}

impl TryFrom<String> for Language {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Language, Self::Error> {
        Language::new(&tag).ok_or("not a language tag")
    }
}
