use super::json::{Fault, Parsed, require};
use super::{PathSlot, Subject};
use crate::Date;
use crate::basin::{CodeError, Config, Lesson};
use crate::link::{LinkError, level_name, read_level};

/// Which of the two daily boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Daily {
    Basin,
    Path,
}

/// What a record is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Key {
    Settings,
    LastBoard,
    Scores,
    /// By seed.
    Run(u32),
    /// By number.
    Level(u32),
    Attempt(PathSlot),
    Basin(Config),
    Day(Daily, Date),
    Lesson(Lesson),
}

impl Key {
    /// Its name in storage, after the prefix, and in a progress file.
    pub fn name(self) -> String {
        let (kind, id) = match self {
            Key::Settings => return "settings".to_owned(),
            Key::LastBoard => return "last-board".to_owned(),
            Key::Scores => return "scores".to_owned(),
            Key::Run(seed) => ("run", seed.to_string()),
            Key::Level(number) => ("level", number.to_string()),
            Key::Attempt(PathSlot::Practice(level)) => ("practice", level_name(level)),
            Key::Attempt(PathSlot::Daily(date)) => ("daily-attempt", date.to_string()),
            Key::Basin(config) => ("basin", config.code()),
            Key::Day(Daily::Basin, date) => ("daily-basin", date.to_string()),
            Key::Day(Daily::Path, date) => ("daily-path", date.to_string()),
            Key::Lesson(lesson) => ("lesson", lesson.number().to_string()),
        };
        format!("{kind}:{id}")
    }

    /// Reads exactly what [`Key::name`] writes, so that no record has two names.
    pub fn parse(name: &str) -> Parsed<Key> {
        let (kind, id) = name.split_once(':').unwrap_or((name, ""));
        let number = || id.parse::<u32>().or(Err(Fault::Damaged));
        let date = || Date::parse(id).ok_or(Fault::Damaged);
        let key = match kind {
            "settings" => Key::Settings,
            "last-board" => Key::LastBoard,
            "scores" => Key::Scores,
            "run" => Key::Run(number()?),
            "level" => Key::Level(number()?),
            "practice" => Key::Attempt(PathSlot::Practice(level(id)?)),
            "daily-attempt" => Key::Attempt(PathSlot::Daily(date()?)),
            "basin" => Key::Basin(config(id)?),
            "daily-basin" => Key::Day(Daily::Basin, date()?),
            "daily-path" => Key::Day(Daily::Path, date()?),
            "lesson" => Key::Lesson(Lesson::new(number()? as u8).ok_or(Fault::Damaged)?),
            _ => return Err(Fault::Damaged),
        };
        require(key.name() == name).map(|()| key)
    }

    pub fn subject(self) -> Subject {
        match self {
            Key::Settings | Key::LastBoard => Subject::Settings,
            Key::Scores | Key::Level(_) => Subject::Scores,
            Key::Run(_) => Subject::Run,
            Key::Attempt(_) => Subject::PathBoard,
            Key::Basin(_) | Key::Lesson(_) => Subject::BasinBoard,
            Key::Day(..) => Subject::Daily,
        }
    }
}

pub(super) fn level(name: &str) -> Parsed<crate::path::Level> {
    read_level(name).map_err(|error| match error {
        LinkError::LevelVersion => Fault::Newer,
        _ => Fault::Damaged,
    })
}

pub(super) fn config(code: &str) -> Parsed<Config> {
    Config::from_code(code).map_err(|error| match error {
        CodeError::Version(_) => Fault::Newer,
        _ => Fault::Damaged,
    })
}
