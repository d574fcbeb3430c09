//! The words of Water Path.

use game_core::path::{Attempt, Hint, Level, MAX_LIVES, Points, Run, Tile, VILLAGE};
use game_core::{Cell, Date};

use super::common::{self, Question, cell_list, count};

pub const SUBMIT: &str = "Submit Path";
pub const RESET: &str = "Reset Path";
pub const LOGIC: &str = "Logic";
pub const NEXT_LEVEL: &str = "Next Level";
pub const TRY_AGAIN: &str = "Try Again";
pub const PLAY_AGAIN: &str = "Play Again";
pub const KEEP_GOING: &str = "Back to the Path";
pub const SHOW_ROUTE: &str = "Show Cheapest Route";
pub const DASHBOARD: &str = "Dashboard";
pub const TEST_TOOLS: &str = "Test tools";
pub const PLUS_LEVEL: &str = "+1 Level";
pub const MINUS_LIFE: &str = "-1 Life";
pub const PLUS_LIFE: &str = "+1 Life";
pub const CLEAR_SAVE: &str = "Clear Save";
pub const TAGLINE: &str = "Every drop counts";
pub const COSTS_A_LIFE: &str = "Costs a life";
pub const LEVEL: &str = "Level";
pub const POINTS: &str = "Points";
pub const HIGH_SCORE: &str = "High score";
pub const STRICT_HIGH_SCORE: &str = "Strict high score";
pub const NOT_YET: &str = "Not there yet";
pub const DELIVERED: &str = "Water delivered!";
pub const GAME_OVER: &str = "Game Over";
pub const FINAL_SCORE: &str = "Final score";
pub const LEVEL_REACHED: &str = "Level reached";
pub const TOTAL: &str = "Points earned";
pub const PATH_CLEARED: &str = "Path cleared.";
pub const NOTHING_TO_RESET: &str = "There is no path to reset.";
pub const AT_VILLAGE: &str = "The path reaches the village. Submit it!";
pub const NO_PATH: &str = "No path yet. Start at the well, A1.";
pub const NO_CANAL: &str = "This board has no canal.";
pub const EDGE: &str = "edge";
pub const ROUTE_WITHHELD: &str = "Your run is on this board, so its cheapest route stays hidden.";

pub const SPEND_LAST_LIFE: Question = Question {
    title: "Use your last life?",
    text: "Resetting the path now ends this run.",
    agree: "End Run",
};
pub const BUY_HINT: Question = Question {
    title: "Take a hint?",
    text: "In a run, a hint costs a life.",
    agree: "Spend a Life",
};

/// The idea of each designed level, as a line of advice.
const TIPS: [&str; 10] = [
    "Start at the well and lay a path to the village. Each cell of dry ground uses one drop.",
    "A ridge blocks the way. Find the pass.",
    "New: canals! Blue canal cells use no water, so follow them to save drops.",
    "Two rivers. The nearer one is not always the better one.",
    "Hop from pond to pond.",
    "Sometimes the cheapest way turns its back on the village.",
    "Not every river goes where it seems to.",
    "The long way round can be the cheap way.",
    "Three arms, and only one leads on.",
    "Climb, then double back.",
];

pub fn tip(level: Level) -> &'static str {
    let general = "Reach the village. Canals are free, and dry ground uses a drop.";
    TIPS.get(level.number() as usize - 1).unwrap_or(&general)
}

pub fn level_title(level: Level) -> String {
    format!("Level {}: {}", level.number(), level.country().name())
}

pub fn practice_title(level: Level) -> String {
    format!("Practice · {}", level_title(level))
}

pub fn strict_title(level: Level) -> String {
    format!("Strict · {}", level_title(level))
}

pub fn daily_title(date: Date) -> String {
    format!("Daily Path · {}", common::long_date(date))
}

pub fn board_name(level: Level) -> String {
    format!("Water Path, {}", level_title(level))
}

/// In a run the dashboard speaks the level's number, so the board's name leaves it out.
pub fn run_board_name(level: Level) -> String {
    format!("Water Path, {}", level.country().name())
}

pub fn tile(tile: Tile) -> &'static str {
    match tile {
        Tile::Well => "well",
        Tile::Village => "village",
        Tile::Ground => "ground",
        Tile::Canal => "canal",
        Tile::Obstacle => "obstacle",
    }
}

pub const ON_PATH: &str = "on path";
pub const PATH_END: &str = "path end";
pub const RUN_DRY: &str = "over budget";
pub const HINTED: &str = "hint";

pub fn lives_heard(lives: u8) -> String {
    format!("Lives {lives} of {MAX_LIVES}")
}

pub const LIVES: &str = "Lives";
pub const WATER: &str = "Water";

pub fn water_heard(used: u32, budget: u32) -> String {
    let over = if used > budget { ", over budget" } else { "" };
    format!("Water {used} of {budget}{over}")
}

pub fn laid(cell: Cell) -> String {
    format!("Laid {cell}.")
}

pub fn removed(cells: usize, path: &[Cell]) -> String {
    format!("Removed {}. {}", count(cells, "cell"), path_end(path))
}

pub fn path_end(path: &[Cell]) -> String {
    match path.last() {
        None => "The path is empty.".to_owned(),
        Some(&VILLAGE) => AT_VILLAGE.to_owned(),
        Some(end) => format!("The path ends at {end}."),
    }
}

pub fn whereabouts(attempt: &Attempt) -> String {
    let (used, budget) = (attempt.used() as usize, attempt.board().budget() as usize);
    let water = match budget.checked_sub(used) {
        Some(left) => format!("{} left", count(left, "drop")),
        None => format!("{} over budget", count(used - budget, "drop")),
    };
    match attempt.path().last() {
        Some(end) => format!("The path ends at {end}, with {water}."),
        None => format!("{NO_PATH} {water}."),
    }
}

pub fn hint(hint: &Hint, is_strict: bool) -> String {
    let next = cell_list(&hint.next, usize::MAX);
    match (hint.back_up, hint.from) {
        (0, None) => format!("Hint: begin with {next}."),
        (0, Some(from)) => format!("Hint: from {from}, lay {next}."),
        (_, None) if is_strict => format!("Hint: reset the path, then lay {next}."),
        (_, None) => format!("Hint: start again with {next}."),
        (cells, Some(from)) => {
            format!(
                "Hint: back up {} to {from}, then lay {next}.",
                count(cells, "cell")
            )
        }
    }
}

pub fn water_used(attempt: &Attempt) -> String {
    format!(
        "Water used: {}/{} drops.",
        attempt.used(),
        attempt.board().budget()
    )
}

pub fn verdict(attempt: &Attempt) -> String {
    match attempt.is_cheapest() {
        true => "That is the cheapest route!".to_owned(),
        false => format!(
            "The cheapest route uses {}.",
            count(attempt.board().best() as usize, "drop")
        ),
    }
}

/// A route as straight stretches: "From the well: east 3, south 2…".
pub fn route(cells: &[Cell]) -> String {
    let steps: Vec<_> = (cells.windows(2))
        .filter_map(|pair| pair[0].side_towards(pair[1]))
        .collect();
    let stretch = |run: &[_]| format!("{} {}", common::side(run[0]), run.len());
    let stretches: Vec<String> = steps.chunk_by(|a, b| a == b).map(stretch).collect();
    format!("From the well: {}.", common::and_list(&stretches))
}

/// Each term of the points, with its sign.
pub fn terms(points: Points, attempt: &Attempt) -> [(String, String); 4] {
    let board = attempt.board();
    let spare = count((points.budget - points.used) as usize, "spare drop");
    [
        ("Delivery".to_owned(), points.base.to_string()),
        (
            format!("Water bonus ({spare})"),
            format!("+{}", points.water_bonus),
        ),
        (
            format!("Level bonus (level {})", board.level().number()),
            format!("+{}", points.level_bonus),
        ),
        (
            format!("Obstacles ({})", board.obstacles()),
            format!("−{}", points.obstacle_penalty),
        ),
    ]
}

pub fn shared_result(title: &str, attempt: &Attempt) -> String {
    if attempt.won().is_none() {
        return format!("Wellspring · {title}\nCan you get the water through?");
    }
    let cheapest = if attempt.is_cheapest() {
        ", the cheapest route"
    } else {
        ""
    };
    let hints = count(attempt.hints() as usize, "hint");
    let (used, budget) = (attempt.used(), attempt.board().budget());
    format!("Wellspring · {title}\n💧 {used}/{budget} drops{cheapest}, {hints}")
}

pub fn shared_run(run: &Run) -> String {
    let (score, level) = (run.score(), run.level());
    format!("Wellspring · Water Path\n💧 {score} points. Level {level} stopped me: can you do it?")
}
