//! The languages, and the change from one to another. `web/words.js` fetches and holds their words.

use wasm_bindgen::prelude::*;

use super::catalogue;

#[wasm_bindgen(js_namespace = wellspringWords)]
extern "C" {
    fn wanted() -> String;
    #[cfg(not(test))]
    fn spoken() -> String;
    async fn load(tag: &str) -> JsValue;
    fn speak(tag: &str);
}

#[cfg(test)]
fn spoken() -> String {
    Language::ENGLISH.tag.to_owned()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language {
    pub tag: &'static str,
    /// Its name in itself.
    pub name: &'static str,
    /// The tag by which the browser writes its dates, numbers and lists.
    pub(super) locale: &'static str,
}

impl Language {
    /// One for each folder in `locales/`.
    pub const ALL: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

    pub const ENGLISH: Language = Language::ALL[0];

    pub fn find(tag: &str) -> Option<Language> {
        Language::ALL
            .iter()
            .copied()
            .find(|language| language.tag == tag)
    }

    /// The one that the visit asked for, whose words may not have come.
    pub fn wanted() -> Language {
        Language::find(&wanted()).unwrap_or(Language::ENGLISH)
    }

    /// The one that `t!` speaks.
    pub fn spoken() -> Language {
        Language::find(&spoken()).unwrap_or(Language::ENGLISH)
    }

    /// Fetches its words, and says whether they came within a few seconds.
    pub async fn load(self) -> bool {
        load(self.tag).await.is_truthy()
    }

    /// Makes it the language of `t!` from now on. It must have loaded.
    pub fn speak(self) {
        speak(self.tag);
        catalogue::follow_page();
    }
}
