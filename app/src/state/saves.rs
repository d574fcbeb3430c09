//! The player's saves, and signals that follow them.

use game_core::save::{Moment, Settings, Store};
use leptos::prelude::*;
use web_sys::Event;

use super::Voice;
use crate::browser::{clock, dom, storage};
use crate::ui::live::{effect, put};

pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    settings: RwSignal<Settings>,
    /// Counts changes that did not come from the game on screen.
    outside_changes: RwSignal<u32>,
    voice: &'static Voice,
}

impl Saves {
    pub fn start(voice: &'static Voice) -> &'static Saves {
        let saves = super::lasting(Saves {
            store: StoredValue::new_local(Store::new(storage::open())),
            settings: RwSignal::new(Settings::default()),
            outside_changes: RwSignal::new(0),
            voice,
        });
        saves.catch_up();
        dom::listen(&window(), "storage", move |_: Event| saves.catch_up());
        // A page that Back restores from the browser's cache has missed those events.
        dom::listen(&window(), "pageshow", move |_: Event| saves.catch_up());
        saves
    }

    /// Reads or plays through the store at the present moment, and passes on its notices.
    pub fn with<R>(&self, work: impl FnOnce(&mut Store, Moment) -> R) -> R {
        let result = work(&mut self.store.write_value(), clock::now());
        self.pass_on_notices();
        result
    }

    fn pass_on_notices(&self) {
        for notice in self.store.write_value().take_notices() {
            let text = notice.to_string();
            let mut shown = self.voice.save_notice.get_untracked();
            if !shown.contains(&text) {
                shown = [&shown, " ", &text].concat();
                self.voice.save_notice.set(shown.trim_start().to_owned());
            }
        }
    }

    /// Takes note that another tab, or an import, has changed the saves.
    pub fn catch_up(&self) {
        put(self.settings, self.with(|store, _| store.settings()));
        self.outside_changes.update(|count| *count += 1);
    }

    /// Makes the calling view or effect run again after [`Saves::catch_up`].
    pub fn track(&self) {
        self.outside_changes.track();
    }

    /// Calls `refresh` after each later [`Saves::catch_up`].
    pub fn on_outside_change(&'static self, refresh: impl Fn() + 'static) {
        let seen = self.outside_changes.get_untracked();
        effect(move || {
            if self.outside_changes.get() != seen {
                untrack(&refresh);
            }
        });
    }

    pub fn settings(&self) -> Settings {
        self.settings.get()
    }

    pub fn change_settings(&self, change: &dyn Fn(&mut Settings)) {
        put(
            self.settings,
            self.with(|store, now| {
                let mut settings = store.settings();
                change(&mut settings);
                store.set_settings(settings, now);
                settings
            }),
        );
    }
}
