use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Language;
use crate::puzzle::{Fault, Kind};
use crate::save::Moment;
use crate::save::format::{Fields, Record, fields, typed};

/// The player's choices. Each switch is off by default unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Light or dark.
    pub theme: Theme,
    /// Whether the menu's clouds stand still.
    pub clouds_paused: bool,
    /// Whether the cells of a relief map show their heights. On by default.
    pub show_heights: bool,
    /// Whether the cells of a relief map show which ways they drain.
    pub show_downhill: bool,
    /// Whether the name of a Gauges cell holds all that is known of it.
    pub long_names: bool,
    /// Whether Basin shows downhill marks in place of both, if the player has chosen.
    pub basin_flow: Option<bool>,
    /// The same for Gauges.
    pub gauges_flow: Option<bool>,
    /// Whether solves are timed.
    pub timer: bool,
    /// Whether a pour takes a second tap on its cell.
    pub two_tap_pour: bool,
    /// Whether the panel's six axes are unfolded.
    pub axes_open: bool,
    /// The language, unless the browser is to choose.
    pub language: Option<Language>,
    /// Whether the player has been offered a progress file for fear that the browser deletes it all.
    pub backup_offered: bool,
    /// Whether the browser has been asked to keep the saves.
    pub persist_asked: bool,
}

impl Settings {
    /// Whether the map of a puzzle is in Flow view, unless that is left to the puzzle.
    pub fn flow(mut self, kind: Kind) -> Option<bool> {
        *self.flow_of(kind)?
    }

    /// Chooses for a puzzle that has a map.
    pub fn set_flow(&mut self, kind: Kind, is_on: bool) {
        if let Some(flow) = self.flow_of(kind) {
            *flow = Some(is_on);
        }
    }

    fn flow_of(&mut self, kind: Kind) -> Option<&mut Option<bool>> {
        match kind {
            Kind::Basin => Some(&mut self.basin_flow),
            Kind::Gauges => Some(&mut self.gauges_flow),
            _ => None,
        }
    }
}

/// A colour scheme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
            show_downhill: false,
            long_names: false,
            basin_flow: None,
            gauges_flow: None,
            timer: false,
            two_tap_pour: false,
            axes_open: false,
            language: None,
            backup_offered: false,
            persist_asked: false,
        }
    }
}

/// The settings that the player has touched, each with when that was. The others follow the
/// defaults of whichever release reads them.
#[derive(Clone, Default)]
pub struct Choices {
    values: Fields,
    stamps: Fields,
}

impl Choices {
    pub fn settings(&self) -> Result<Settings, Fault> {
        let mut settings: Settings = typed(&self.values.clone().into())?;
        // Whoever has set a map's switches keeps them, until they ask for Flow.
        if ["show_heights", "show_downhill"]
            .iter()
            .any(|&field| self.values.contains_key(field))
        {
            settings.gauges_flow.get_or_insert(false);
        }
        Ok(settings)
    }

    /// Notes each field in which `settings` differs from these, and says whether any does.
    pub fn choose(&mut self, settings: &Settings, now: Moment) -> bool {
        let known = self.settings().unwrap_or_default();
        let before = fields(&known);
        for (field, value) in fields(settings) {
            if before.get(&field) != Some(&value) {
                let stamp = now.after(self.stamp(&field).unwrap_or(0));
                self.set(field, value, stamp);
            }
        }
        known != *settings
    }

    /// These without the choices that belong to their device.
    pub fn portable(mut self) -> Choices {
        for field in ["language", "backup_offered", "persist_asked"] {
            self.values.remove(field);
            self.stamps.remove(field);
        }
        self
    }

    fn stamp(&self, field: &str) -> Option<u64> {
        self.stamps.get(field)?.as_u64()
    }

    fn set(&mut self, field: String, value: Value, stamp: u64) {
        self.stamps.insert(field.clone(), stamp.into());
        self.values.insert(field, value);
    }
}

impl Record for Choices {
    fn read(_: &str, json: &Value) -> Result<Choices, Fault> {
        let mut choices = Choices::default();
        for (field, stamp) in json["chosen"].as_object().ok_or(Fault::Damaged)? {
            choices.set(field.clone(), json[field].clone(), typed(stamp)?);
        }
        choices.settings().map(|_| choices)
    }

    fn write(&self) -> Fields {
        let mut all = self.values.clone();
        all.insert("chosen".into(), self.stamps.clone().into());
        all
    }

    fn merge(mut self, incoming: Choices) -> Choices {
        for (field, value) in &incoming.values {
            let stamp = incoming.stamp(field);
            if stamp > self.stamp(field) {
                self.set(field.clone(), value.clone(), stamp.unwrap_or(0));
            }
        }
        self
    }
}
