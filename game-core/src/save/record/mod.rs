//! Each kind of record: how it is read, written and merged.
//!
//! Reading checks all that can be checked without making a board. Merging gives the same result
//! in any order and however often it is repeated.

mod basin;
mod day;
mod path;

pub(super) use basin::{Finish, SavedBasin};
pub(super) use day::SavedDay;
pub(super) use path::{RunState, SavedAttempt, SavedRun};

use super::json::{Fault, Json, Parsed, require};
use super::key::{self, Key};
use super::moment::{MAX_OFFSET, MAX_STAMP};
use super::{LevelRecord, PathSlot, Scores, Settings, Theme};
use crate::basin::Config;
use crate::path::Level;

/// The version of records and of progress files.
pub(super) const FORMAT: u32 = 1;

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const THEME_NAMES: [&str; 3] = ["system", "light", "dark"];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Record {
    /// Without the last board, which changes too often to share a stamp with real choices.
    Settings(Settings, u64),
    LastBoard(Option<Config>, u64),
    Scores(Scores),
    Run(SavedRun),
    Level(LevelRecord),
    Attempt(SavedAttempt, u64),
    Basin(SavedBasin),
    Day(SavedDay),
    LessonDone,
}

impl Record {
    pub fn read(key: Key, json: &Json) -> Parsed<Record> {
        json.version("format", FORMAT)?;
        let stamp = || read_stamp(json, "stamp");
        Ok(match key {
            Key::Settings => Record::Settings(read_settings(json)?, stamp()?),
            Key::LastBoard => {
                let config = json.has("code").then(|| key::config(json.text("code")?));
                Record::LastBoard(config.transpose()?, stamp()?)
            }
            Key::Scores => Record::Scores(Scores {
                high: json.score("high")?,
                strict_high: json.score("strict_high")?,
                best_level: json.number("best_level", 0..=Level::MAX.into())? as u32,
            }),
            Key::Run(seed) => Record::Run(SavedRun::read(seed, json)?),
            Key::Level(number) => Record::Level(path::read_level_record(number, json)?),
            Key::Attempt(slot) => {
                let attempt = SavedAttempt::read(json)?;
                require(!matches!(slot, PathSlot::Practice(level) if level != attempt.level))?;
                Record::Attempt(attempt, stamp()?)
            }
            Key::Basin(config) => Record::Basin(SavedBasin::read(config, json)?),
            Key::Day(daily, _) => Record::Day(SavedDay::read(daily, json)?),
            Key::Lesson(_) => require(json.flag("done")?).map(|()| Record::LessonDone)?,
        })
    }

    pub fn parse(key: Key, text: &str) -> Parsed<Record> {
        Record::read(key, &Json::parse(text).or(Err(Fault::Damaged))?)
    }

    pub fn text(&self) -> String {
        let mut json = Json::Object(Vec::new());
        let out = json.put_number("format", FORMAT);
        match self {
            Record::Settings(settings, stamp) => {
                out.put_number("stamp", *stamp)
                    .put_text("theme", THEME_NAMES[settings.theme as usize])
                    .put_flag("clouds_paused", settings.clouds_paused)
                    .put_flag("show_heights", settings.show_heights)
                    .put_flag("show_downhill", settings.show_downhill);
            }
            Record::LastBoard(config, stamp) => {
                out.put_number("stamp", *stamp);
                if let Some(config) = config {
                    out.put_text("code", &config.code());
                }
            }
            Record::Scores(scores) => {
                out.put_number("high", scores.high)
                    .put_number("strict_high", scores.strict_high)
                    .put_number("best_level", scores.best_level);
            }
            Record::Run(run) => run.write(out),
            Record::Level(level) => path::write_level_record(level, out),
            Record::Attempt(attempt, stamp) => attempt.write(out.put_number("stamp", *stamp)),
            Record::Basin(basin) => basin.write(out),
            Record::Day(day) => day.write(out),
            Record::LessonDone => _ = out.put_flag("done", true),
        }
        json.write()
    }

    /// Two states of one record as one.
    pub fn merge(self, other: Record) -> Record {
        let (earlier, later) = match self.rank() > other.rank() {
            true => (other, self),
            false => (self, other),
        };
        match (earlier, later) {
            (Record::Scores(a), Record::Scores(b)) => Record::Scores(Scores {
                high: a.high.max(b.high),
                strict_high: a.strict_high.max(b.strict_high),
                best_level: a.best_level.max(b.best_level),
            }),
            (Record::Run(earlier), Record::Run(later)) => Record::Run(SavedRun {
                played: earlier.played.max(later.played),
                ..later
            }),
            (Record::Basin(earlier), Record::Basin(later)) => Record::Basin(later.absorb(earlier)),
            (Record::Day(a), Record::Day(b)) => Record::Day(a.merge(b)),
            (_, later) => later,
        }
    }

    /// Which of two states prevails: the later, or for a level the better. The text settles ties.
    fn rank(&self) -> (u64, String) {
        let (order, mut deciding) = (self.order(), self.clone());
        // What is merged field by field must not sway a tie, or the order of merges would matter.
        match &mut deciding {
            Record::Run(run) => run.played = 0,
            Record::Basin(basin) => basin.finish = None,
            _ => {}
        }
        (order, deciding.text())
    }

    fn order(&self) -> u64 {
        match self {
            Record::Settings(_, stamp) | Record::LastBoard(_, stamp) => *stamp,
            Record::Attempt(_, stamp) => *stamp,
            Record::Run(run) => run.stamp,
            Record::Basin(basin) => basin.stamp,
            Record::Level(level) => level.best.map_or(0, |best| best.points),
            Record::Scores(_) | Record::Day(_) | Record::LessonDone => 0,
        }
    }
}

fn read_settings(json: &Json) -> Parsed<Settings> {
    Ok(Settings {
        theme: THEMES[json.choice("theme", &THEME_NAMES)?],
        clouds_paused: json.flag("clouds_paused")?,
        show_heights: json.flag("show_heights")?,
        show_downhill: json.flag("show_downhill")?,
        last_board: None,
    })
}

fn read_stamp(json: &Json, name: &str) -> Parsed<u64> {
    Ok(json.number(name, 0..=MAX_STAMP.into())? as u64)
}

fn read_offset(json: &Json, name: &str) -> Parsed<i32> {
    Ok(json.number(name, (-MAX_OFFSET).into()..=MAX_OFFSET.into())? as i32)
}

/// The lesser of two, or whichever there is.
fn first<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}
