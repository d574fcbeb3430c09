//! The words of the menu and the pages around the games.

use game_core::Date;
use game_core::path::Run;
use game_core::save::{LevelResult, Streak};

use super::common::{self, Question, count};

pub const WATER_PATH: &str = "Water Path";
pub const PATH_PITCH: &str = "Lay a path from the well to the village before the water runs out.";
pub const BASIN_PITCH: &str = "See where water meets the sea, and work out the hidden springs.";
pub const START_GAME: &str = "Start Game";
pub const RESUME_GAME: &str = "Resume Game";
pub const STRICT_RUN: &str = "Strict run: no taking cells back";
pub const DAILY_PATH: &str = "Daily Path";
pub const DAILY_BASIN: &str = "Daily Basin";
pub const LEARN_BASIN: &str = "Learn Basin";
pub const LEVELS: &str = "Levels";
pub const STATS: &str = "Stats";
pub const SETTINGS: &str = "Settings";
pub const PAUSE_CLOUDS: &str = "Pause Clouds";
pub const DONE_TODAY: &str = "Solved today";
pub const NEW_TO_BASIN: &str = "New to Basin? Four tiny lessons teach it.";

pub const ABANDON_RUN: Question = Question {
    title: "Start a new run?",
    text: "Your saved run will end. Your high score stays.",
    agree: "Start New Run",
};

pub fn run_summary(run: &Run) -> String {
    let kind = if run.is_strict() { "strict run" } else { "run" };
    format!("Your {kind}: level {}, {} points", run.level(), run.score())
}

pub fn other_run(run: &Run) -> String {
    format!(
        "Switch to your other run: level {}, {} points",
        run.level(),
        run.score()
    )
}

pub const LEVELS_INTRO: &str =
    "Replay any level you have reached. Practice has no lives, and hints are free.";
pub const NO_LEVELS: &str = "Start a game of Water Path, and every level you reach will be here.";

pub fn best_result(best: Option<LevelResult>) -> String {
    let Some(best) = best else {
        return "Not won yet".to_owned();
    };
    let cheapest = if best.cheapest { ", cheapest" } else { "" };
    format!(
        "Best: {} points, {}{cheapest}",
        best.points,
        count(best.used as usize, "drop")
    )
}

pub const BOARDS_SOLVED: &str = "Basin boards solved";
pub const STARS_EARNED: &str = "Stars earned";
pub const DAILY_STREAKS: &str = "Daily streaks";
pub const BEST_LEVEL: &str = "Best level";

pub fn streak_figures(daily: &str, streak: Streak) -> [(String, u64); 2] {
    [
        (format!("{daily} streak"), streak.current.into()),
        (format!("{daily} best streak"), streak.best.into()),
    ]
}

pub fn boards_with_stars(stars: u8, boards: u32) -> String {
    format!(
        "{}: {}",
        count(stars.into(), "star"),
        count(boards as usize, "board")
    )
}

pub const CALENDAR_INTRO: &str =
    "Everyone gets the same boards on the same date. They grow harder from Monday to Sunday.";
pub const EARLIER: &str = "Earlier";
pub const LATER: &str = "Later";
pub const GO_TO_DATE: &str = "Go to date";
pub const NO_LATER_DAY: &str = "These are the latest days.";
pub const PATH: &str = "Path";

pub fn daily_button(game: &str, date: Date, result: Option<String>) -> String {
    let result = result
        .map(|result| format!(", {result}"))
        .unwrap_or_default();
    format!("{game}, {}{result}", common::long_date(date))
}

pub fn showing_days(last: Date) -> String {
    format!("Showing the week up to {}.", common::long_date(last))
}

pub const THEME: &str = "Theme";
pub const SYSTEM: &str = "System";
pub const LIGHT: &str = "Light";
pub const DARK: &str = "Dark";
pub const BASIN_MAP: &str = "Basin map";
pub const PROGRESS: &str = "Your progress";
pub const PROGRESS_INTRO: &str = "Progress is kept in this browser only. Export it to keep a copy or to move it. An import adds to what is here, and loses nothing.";
pub const EXPORT: &str = "Export Progress";
pub const IMPORT: &str = "Import Progress";
pub const EXPORTED: &str = "Your progress was exported.";
pub const EXPORT_FAILED: &str = "This browser would not save the file.";
pub const UNREADABLE: &str = "The browser could not read that file. Nothing was changed.";
