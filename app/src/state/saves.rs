//! The player's saves, and signals that follow them and the date.

use game_core::Date;
use game_core::puzzle::Kind;
use game_core::save::{Moment, Notice, Settings, Store, Subject};
use leptos::ev;
use leptos::prelude::*;
use web_sys::Event;

use super::status::{Remedy, Status};
use crate::i18n::t;
use crate::platform::{clock, events, guest, storage};

/// An import in another tab sends an event for each record. They are answered together.
const GATHERING_MILLISECONDS: u32 = 50;

/// How often the date is looked at. One long timer would stand still while the device sleeps.
const DATE_MILLISECONDS: u32 = 10_000;

/// The days of a streak that a player would be sorry to lose.
const PRECIOUS_STREAK: u32 = 3;

#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    /// Notified of changes that did not come from the game on screen.
    outside: Trigger,
    chosen: RwSignal<Settings>,
    today: RwSignal<Date>,
    status: Status,
}

impl Saves {
    pub fn provide() {
        let store = Store::new(storage::open());
        let saves = Saves {
            chosen: RwSignal::new(store.settings()),
            store: StoredValue::new_local(store),
            outside: Trigger::new(),
            today: RwSignal::new(clock::now().date()),
            status: Status::get(),
        };
        provide_context(saves);
        saves.with(|_, _| ());
        saves.offer_backup();
        saves.follow_other_tabs();
        saves.follow_date();
    }

    pub fn get() -> Saves {
        expect_context()
    }

    /// Reads or plays through the store at the present moment, and passes on its notices.
    pub fn with<R>(self, work: impl FnOnce(&mut Store, Moment) -> R) -> R {
        let result = work(&mut self.store.write_value(), clock::now());
        for notice in self.store.write_value().take_notices() {
            match notice {
                Notice::CannotSave => self.offer(Remedy::Export),
                _ => self.status.notify(&notice_words(notice)),
            }
        }
        result
    }

    /// Like [`Saves::with`], for a view: it runs again after another tab, an import or midnight.
    pub fn watch<R>(self, read: impl FnOnce(&mut Store, Moment) -> R) -> R {
        self.outside.track();
        self.today.track();
        self.with(read)
    }

    /// The date on the player's calendar.
    pub fn today(self) -> Date {
        self.today.get()
    }

    /// Takes note that another tab, or an import, has changed the saves.
    pub fn catch_up(self) {
        // Another tab may have made room.
        self.with(|store, _| store.save_unsaved());
        put(self.chosen, self.with(|store, _| store.settings()));
        put(self.today, clock::now().date());
        self.outside.notify();
    }

    /// Calls `refresh` after each later [`Saves::catch_up`].
    pub fn on_outside_change(self, refresh: impl Fn() + 'static) {
        Effect::watch(
            move || self.outside.track(),
            move |_, _, _| refresh(),
            false,
        );
    }

    pub fn settings(self) -> Settings {
        self.chosen.get()
    }

    /// One setting, which notifies only when it changes.
    pub fn setting<T>(self, pick: fn(&Settings) -> T) -> Signal<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.chosen.with(pick)).into()
    }

    pub fn change_settings(self, change: impl FnOnce(&mut Settings)) {
        let settings = self.with(|store, now| {
            let mut settings = store.settings();
            change(&mut settings);
            store.set_settings(settings, now);
            store.settings()
        });
        put(self.chosen, settings);
    }

    /// There is progress worth keeping now. Some browsers ask the player, so this is done once, at a win.
    pub fn protect(self) {
        if !guest::is_on() && !self.chosen.get_untracked().persist_asked {
            self.change_settings(|settings| settings.persist_asked = true);
            storage::ask_to_persist();
        }
        self.offer_backup();
    }

    /// Where the browser deletes what lies unused, a streak is worth a file. It is offered once.
    fn offer_backup(self) {
        let is_due = |store: &mut Store, now| {
            let is_long = |kind: &Kind| store.streak(kind.name(), now).current >= PRECIOUS_STREAK;
            !store.settings().backup_offered && Kind::ALL.iter().any(is_long)
        };
        if storage::expires() && !guest::is_on() && self.with(is_due) {
            self.change_settings(|settings| settings.backup_offered = true);
            self.offer(Remedy::Share);
        }
    }

    /// Says why the progress file is worth having now, beside a button that gives it.
    pub fn offer(self, remedy: Remedy) {
        self.status.notify(&match remedy {
            Remedy::Export => notice_words(Notice::CannotSave),
            Remedy::Share => t!(saves_backup_offer),
        });
        self.status.remedy.set(Some(remedy));
    }

    /// The name and the text of the progress file.
    pub fn file(self) -> (String, String) {
        self.with(|store, now| (format!("wellspring-{}.json", now.date()), store.export()))
    }

    fn follow_other_tabs(self) {
        let is_gathering = StoredValue::new(false);
        let gather = move || {
            if !std::mem::replace(&mut is_gathering.write_value(), true) {
                clock::after(GATHERING_MILLISECONDS, move || {
                    is_gathering.set_value(false);
                    self.catch_up();
                });
            }
        };
        events::on_window(ev::storage, move |_| gather());
        // A page that was frozen, or that Back restores from a cache, has missed those events.
        events::on_window(ev::Custom::<Event>::new("visibilitychange"), move |_| {
            gather()
        });
    }

    fn follow_date(self) {
        put(self.today, clock::now().date());
        clock::after(DATE_MILLISECONDS, move || self.follow_date());
    }
}

/// Sets `signal`, and notifies only if that changes it.
fn put<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|held| std::mem::replace(held, value) != value);
}

fn notice_words(notice: Notice) -> String {
    match notice {
        Notice::CannotSave => t!(shell_cannot_save),
        Notice::Newer => t!(shell_newer_save),
        Notice::Damaged(subject) => {
            let subject = match subject {
                Subject::Run => "run",
                Subject::Scores => "scores",
                Subject::Board(kind) => kind.name(),
                Subject::Daily => "daily",
                Subject::Settings => "settings",
                Subject::History => "history",
                Subject::Document => "draft",
            };
            t!(shell_damaged_save, subject)
        }
    }
}
