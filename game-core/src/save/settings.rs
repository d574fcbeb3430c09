use super::record::settings::{Choices, LastBoard};
use super::{Moment, Settings, Store, name};
use crate::basin::Config;

impl Store {
    /// The settings as last set, in any tab.
    pub fn settings(&self) -> Settings {
        let choices: Choices = self.get(name::SETTINGS).unwrap_or_default();
        let last: LastBoard = self.get(name::LAST_BOARD).unwrap_or_default();
        Settings {
            last_board: last.config().unwrap_or_default(),
            ..choices.settings().unwrap_or_default()
        }
    }

    /// Saves the settings. Change a fresh [`Store::settings`], so as to keep another tab's changes.
    pub fn set_settings(&mut self, settings: Settings, now: Moment) {
        let last: LastBoard = self.get(name::LAST_BOARD).unwrap_or_default();
        let (code, stamp) = (settings.last_board.map(Config::code), now.after(last.stamp));
        if code != last.code {
            self.put(name::LAST_BOARD, &LastBoard { stamp, code });
        }
        let known: Choices = self.get(name::SETTINGS).unwrap_or_default();
        let mut choices = known.clone();
        choices.choose(&settings, now);
        if choices != known {
            self.put(name::SETTINGS, &choices);
        }
    }
}
