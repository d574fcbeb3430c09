use super::key::Key;
use super::record::Record;
use super::{Moment, Store};
use crate::basin::Config;

/// The player's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// Whether the menu's clouds stand still.
    pub clouds_paused: bool,
    /// Whether Basin cells show their heights. On by default.
    pub show_heights: bool,
    /// Whether Basin cells show which ways they drain. On by default.
    pub show_downhill: bool,
    /// The Basin board to come back to.
    pub last_board: Option<Config>,
}

/// A colour scheme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the system uses.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::System,
            clouds_paused: false,
            show_heights: true,
            show_downhill: true,
            last_board: None,
        }
    }
}

impl Store {
    /// The settings as last set, in any tab.
    pub fn settings(&self) -> Settings {
        Settings {
            last_board: self.last_board().0,
            ..self.choices().0
        }
    }

    /// Saves the settings. Change a fresh [`Store::settings`], so as to keep another tab's changes.
    pub fn set_settings(&mut self, mut settings: Settings, now: Moment) {
        let board = settings.last_board.take();
        let (known, stamp) = self.last_board();
        if board != known {
            self.put(Key::LastBoard, Record::LastBoard(board, now.after(stamp)));
        }
        let (known, stamp) = self.choices();
        if settings != known {
            self.put(Key::Settings, Record::Settings(settings, now.after(stamp)));
        }
    }

    fn choices(&self) -> (Settings, u64) {
        match self.get(Key::Settings) {
            Some(Record::Settings(settings, stamp)) => (settings, stamp),
            _ => Default::default(),
        }
    }

    fn last_board(&self) -> (Option<Config>, u64) {
        match self.get(Key::LastBoard) {
            Some(Record::LastBoard(config, stamp)) => (config, stamp),
            _ => (None, 0),
        }
    }
}
