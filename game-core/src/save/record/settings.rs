use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Language;
use crate::basin::{CodeError, Config};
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
    /// The Basin board to come back to. It changes too often to share a record with real choices.
    #[serde(skip)]
    pub last_board: Option<Config>,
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
            last_board: None,
        }
    }
}

/// The settings that the player has touched, each with when that was. The others follow the
/// defaults of whichever release reads them.
#[derive(Clone, Default, PartialEq)]
pub struct Choices(BTreeMap<String, (u64, Value)>);

impl Choices {
    pub fn settings(&self) -> Result<Settings, Fault> {
        let mut settings: Settings = typed(&self.values().collect::<Fields>().into())?;
        // Whoever has set a map's switches keeps them, until they ask for Flow.
        if ["show_heights", "show_downhill"]
            .iter()
            .any(|&field| self.0.contains_key(field))
        {
            settings.gauges_flow.get_or_insert(false);
        }
        Ok(settings)
    }

    /// Notes each field in which `settings` differs from these.
    pub fn choose(&mut self, settings: &Settings, now: Moment) {
        let known = fields(&self.settings().unwrap_or_default());
        for (field, value) in fields(settings) {
            if known.get(&field) != Some(&value) {
                let choice = self.0.entry(field).or_default();
                *choice = (now.after(choice.0), value);
            }
        }
    }

    fn values(&self) -> impl Iterator<Item = (String, Value)> {
        self.0
            .iter()
            .map(|(field, (_, value))| (field.clone(), value.clone()))
    }
}

impl Record for Choices {
    fn read(_: &str, json: &Value) -> Result<Choices, Fault> {
        let chosen: BTreeMap<String, u64> = typed(&json["chosen"])?;
        let choice = |(field, stamp): (String, u64)| {
            let value = json[&field].clone();
            (field, (stamp, value))
        };
        let choices = Choices(chosen.into_iter().map(choice).collect());
        choices.settings().map(|_| choices)
    }

    fn write(&self) -> Fields {
        let stamps: BTreeMap<_, _> = self
            .0
            .iter()
            .map(|(field, (stamp, _))| (field, *stamp))
            .collect();
        let mut all = fields(&Settings::default());
        all.extend(self.values());
        all.insert("stamp".into(), json!(stamps.values().max().unwrap_or(&0)));
        all.insert("chosen".into(), json!(stamps));
        all
    }

    fn merge(mut self, incoming: Choices) -> Choices {
        for (field, choice) in incoming.0 {
            if self.0.get(&field).is_none_or(|known| choice.0 > known.0) {
                self.0.insert(field, choice);
            }
        }
        self
    }
}

/// The Basin board to come back to.
#[derive(Default, Serialize, Deserialize)]
pub struct LastBoard {
    pub stamp: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

impl LastBoard {
    pub fn config(&self) -> Result<Option<Config>, CodeError> {
        self.code.as_deref().map(Config::from_code).transpose()
    }
}

impl Record for LastBoard {
    fn read(_: &str, json: &Value) -> Result<LastBoard, Fault> {
        let record: LastBoard = typed(json)?;
        match record.config() {
            Ok(_) => Ok(record),
            Err(CodeError::Version(_)) => Err(Fault::Newer),
            Err(_) => Err(Fault::Damaged),
        }
    }

    fn write(&self) -> Fields {
        fields(self)
    }

    fn merge(self, incoming: LastBoard) -> LastBoard {
        if incoming.stamp > self.stamp {
            incoming
        } else {
            self
        }
    }
}
