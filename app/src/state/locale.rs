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
    pub fn provide() {
        let (wanted, spoken) = (Language::wanted(), Language::spoken());
        let locale = Locale {
            language: RwSignal::new(spoken),
            wanted: StoredValue::new(wanted),
            saves: Saves::get(),
            status: Status::get(),
        };
        provide_context(locale);
        if wanted != spoken {
            storage::forget_language_of_visit();
            locale.report_failure(wanted);
        }
        // Another tab can choose too.
        let chosen = locale
            .saves
            .setting(|settings| Language::find(settings.language?.as_str()));
        let follow = move |chosen: &Option<Language>, _: Option<&_>, _| {
            if let Some(language) = chosen.filter(|&it| it != locale.wanted.get_value()) {
                spawn_local(async move { _ = locale.switch(language).await });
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

    /// The choice is saved only once its words have come.
    pub fn choose(self, language: Language) {
        spawn_local(async move {
            if self.switch(language).await {
                storage::forget_language_of_visit();
                let tag = game_core::Language::new(language.tag);
                (self.saves).change_settings(|settings| settings.language = tag);
            }
        });
    }

    /// Returns whether the app is now in `language`.
    async fn switch(self, language: Language) -> bool {
        self.wanted.set_value(language);
        let is_loaded = language.load().await;
        if self.wanted.get_value() != language {
            return false;
        }
        let remedy = self.status.remedy.get_untracked();
        self.status.dismiss();
        match is_loaded {
            true => language.speak(),
            false => self.report_failure(language),
        }
        remedy.inspect(|&remedy| self.saves.offer(remedy));
        self.language.set(Language::spoken());
        is_loaded
    }

    fn report_failure(self, language: Language) {
        self.status
            .notify(&t!(shell_language_failed, language = language.name));
    }
}
