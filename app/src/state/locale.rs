//! Which language the app is in.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::saves::Saves;
use super::status::Status;
use crate::i18n::{Language, t};
use crate::platform::storage;

#[derive(Clone, Copy)]
pub struct Locale {
    language: RwSignal<Language>,
    /// The last one asked for, whose words may still be on their way.
    wanted: StoredValue<Language>,
    saves: Saves,
    status: Status,
}

impl Locale {
    /// `wanted` is the language that the visit asked for, which the page may have failed to load.
    pub fn provide(wanted: Language) {
        let locale = Locale {
            language: RwSignal::new(Language::of_page()),
            wanted: StoredValue::new(wanted),
            saves: Saves::get(),
            status: Status::get(),
        };
        provide_context(locale);
        if wanted != Language::of_page() {
            locale.report_failure(wanted);
        }
        // Another tab, or an import, can choose too.
        let chosen = locale
            .saves
            .setting(|settings| Language::find(settings.language?.as_str()));
        let follow = move |chosen: &Option<Language>, _: Option<&_>, _| {
            if let Some(language) = chosen.filter(|&it| it != locale.wanted.get_value()) {
                locale.switch(language);
            }
        };
        Effect::watch(move || chosen.get(), follow, false);
    }

    pub fn get() -> Locale {
        expect_context()
    }

    pub fn language(self) -> Language {
        self.language.get()
    }

    pub fn choose(self, language: Language) {
        storage::forget_language_of_visit();
        self.switch(language);
        (self.saves)
            .change_settings(|settings| settings.language = game_core::Language::new(language.tag));
    }

    fn switch(self, language: Language) {
        self.wanted.set_value(language);
        spawn_local(async move {
            let words = language.load().await;
            if self.wanted.get_value() != language {
                return;
            }
            self.status.notice.set(String::new());
            match words {
                Some(words) => words.speak(),
                None => self.report_failure(language),
            }
            self.language.set(Language::of_page());
        });
    }

    fn report_failure(self, language: Language) {
        self.status
            .notify(&t!(shell_language_failed, language = language.name));
    }
}
