//! The words of Basin's screen and dialogs.

use game_core::basin::{Board, Game, Grade, Lesson, Mark, Preview};
use game_core::{Cell, Date, Side};

use super::common::{self, Question, and_list, cell_list, count};

pub const BASIN: &str = "Basin";
pub const GOAL: &str = "Find the springs whose water wets all the gold shore, and no other.";
pub const FIRST_MOVE: &str = "Choose a cell to pour water on it.";
pub const RULES: &str = "Rules";
pub const RULES_TITLE: &str = "How to play Basin";
pub const RESTART: &str = "Restart";
pub const GIVE_UP: &str = "Give Up";
pub const PRINT: &str = "Print";
pub const LESSONS: &str = "Lessons";
pub const NEXT_BOARD: &str = "Next Board";
pub const NEXT_LESSON: &str = "Next Lesson";
pub const PLAY_BASIN: &str = "Play Basin";
pub const SEE_BOARD: &str = "See the Board";
pub const TOOL: &str = "What a tap does";
pub const TAP: &str = "Pour";
pub const RULE_OUT: &str = "Rule out";
pub const MAYBE: &str = "Maybe";
pub const HEIGHTS: &str = "Heights";
pub const DOWNHILL: &str = "Downhill marks";
pub const SOLVED: &str = "Solved!";
pub const MAKING: &str = "Shaping the land…";
pub const RESTARTED: &str = "The board is clear again.";
pub const SEVERAL_ANSWERS: &str = "This board has several answers, and each of them is accepted.";
pub const NO_PREVIEW: &str = "No preview is showing. Choose a cell to pour water on it.";
pub const NO_SPRING: &str = "No spring found yet.";
pub const NO_NOTE: &str = "No cell is marked or hinted.";
pub const NO_UPHILL: &str = "No neighbour is higher.";
pub const NO_DOWNHILL: &str = "No land next to this cell is lower.";

pub const SEE_ANSWER: Question = Question {
    title: "See the answer?",
    text: "The springs will be shown. You can still finish the board, for one star.",
    agree: "Show the Answer",
};

/// The title, the task and the moral of each lesson.
const LESSON_TEXTS: [[&str; 3]; 4] = [
    [
        "Water branches",
        "Water runs to every lower neighbour, as the small arrows show. Pour on a few cells and watch. Then find the one that wets all three gold cells.",
        "One spring can feed several rivers, because water takes every way down.",
    ],
    [
        "Gold is where it arrives",
        "Gold marks where the spring’s water meets the sea. Climb uphill from both gold cells. Where do the two ways meet?",
        "Work backwards from the gold. The highest cell is often not the spring.",
    ],
    [
        "Dry shore rules cells out",
        "Shore with no gold stayed dry. Three cells reach both gold cells, but only one of them keeps the rest of the shore dry.",
        "A cell that wets dry shore is no spring, and nor is any cell that drains into it.",
    ],
    [
        "Springs combine",
        "Now there are two springs. Together they wet all the gold, and neither wets anything else. Take one stretch at a time.",
        "That is all of Basin: climb from the gold as far as you can without spilling.",
    ],
];

fn lesson_text(lesson: Lesson) -> [&'static str; 3] {
    LESSON_TEXTS[usize::from(lesson.number()) - 1]
}

pub fn lesson_title(lesson: Lesson) -> String {
    format!(
        "Lesson {} of {}: {}",
        lesson.number(),
        Lesson::ALL.len(),
        lesson_text(lesson)[0]
    )
}

pub fn lesson_task(lesson: Lesson) -> &'static str {
    lesson_text(lesson)[1]
}

pub fn lesson_moral(lesson: Lesson) -> &'static str {
    lesson_text(lesson)[2]
}

pub fn daily_title(date: Date) -> String {
    format!("Daily Basin · {}", common::long_date(date))
}

pub fn grade(grade: Option<Grade>) -> &'static str {
    match grade {
        Some(Grade::Easy) => "Easy",
        Some(Grade::Medium) => "Medium",
        Some(Grade::Hard) => "Hard",
        None => "Several answers",
    }
}

pub fn board_name(board: &Board) -> String {
    format!("Basin, {0} by {0}", board.size())
}

pub fn springs_left(game: &Game) -> String {
    match game.springs_left() {
        0 => "All springs found".to_owned(),
        left => format!("{} left", count(left.into(), "spring")),
    }
}

pub fn tally(game: &Game) -> String {
    let taps = count(game.wrong_taps() as usize, "wrong tap");
    format!("{taps}, {}", count(game.hints() as usize, "hint"))
}

/// What is unusual about a board, if anything.
pub fn caveat(board: &Board) -> String {
    let springs = board.springs().len();
    let mut text = String::new();
    if let Some(asked) = board.config().map(|config| config.springs())
        && usize::from(asked) != springs
    {
        text = format!(
            "This land has room for {}, not {asked}. ",
            count(springs, "spring")
        );
    }
    if !board.is_unique() {
        text += SEVERAL_ANSWERS;
    }
    text.trim_end().to_owned()
}

pub fn new_board(board: &Board) -> String {
    format!(
        "New board: {0} by {0}, {1}.",
        board.size(),
        grade(board.grade())
    )
}

pub fn locked(cell: Cell, river_gold: usize) -> String {
    format!(
        "{cell} is a spring! It wets {}.",
        count(river_gold, "gold cell")
    )
}

/// What a pour showed. It names at most `most` cells of each kind.
pub fn preview(preview: &Preview, most: usize) -> String {
    let (source, gold) = (preview.source, cell_list(&preview.gold, most));
    let spills = format!(
        "spills onto dry shore at {}",
        cell_list(&preview.wrong, most)
    );
    match (preview.gold.is_empty(), preview.wrong.is_empty()) {
        _ if preview.gold.contains(&source) && preview.wrong.is_empty() => {
            format!("{source} is no spring: none rises on the shore. It wets gold at {gold}.")
        }
        (_, true) => format!("{source} is no spring, though it wets only gold: {gold}."),
        (true, _) => format!("{source} is no spring. It wets no gold, and {spills}."),
        _ => format!("{source} is no spring. It wets gold at {gold}, but {spills}."),
    }
}

pub fn marked(cell: Cell, mark: Option<Mark>) -> String {
    match mark {
        Some(Mark::RuledOut) => format!("{cell} ruled out."),
        Some(Mark::Maybe) => format!("{cell} marked maybe."),
        None => format!("{cell} unmarked."),
    }
}

pub fn answer(springs: &[Cell]) -> String {
    format!("The answer: {}.", cell_list(springs, usize::MAX))
}

/// The gold shore as runs: "Gold shore: north, C1 to F1 and H1. South, A9."
pub fn gold_runs(board: &Board) -> String {
    let mut text = "Gold shore.".to_owned();
    for runs in board.gold_runs().chunk_by(|a, b| a.side == b.side) {
        let spans: Vec<String> = runs
            .iter()
            .map(|run| common::span(run.from, run.to))
            .collect();
        let side = common::capital(common::side(runs[0].side));
        text += &format!(" {side}, {}.", and_list(&spans));
    }
    text
}

pub fn summary(game: &Game) -> String {
    let board = game.board();
    let walls = Side::ALL
        .into_iter()
        .filter(|&side| board.walls().has(side));
    let walls: Vec<String> = walls.map(|side| common::side(side).to_owned()).collect();
    let sides = match walls.is_empty() {
        true => "ocean all round".to_owned(),
        false => format!("mountains to the {}", and_list(&walls)),
    };
    let (name, gold) = (board_name(board), count(board.target().len(), "gold cell"));
    format!(
        "{name}, {sides}. {gold}. {}. {}.",
        springs_left(game),
        tally(game)
    )
}

pub fn praise(game: &Game) -> String {
    match game.stars() {
        Some(3) => "Pure deduction: no wrong tap and no hint.".to_owned(),
        _ if game.gave_up() => "You saw the answer through. The next one is yours.".to_owned(),
        _ => format!("Every spring found, with {}.", tally(game)),
    }
}

pub fn shared_result(title: &str, game: &Game) -> String {
    let board = game.board();
    let (size, grade) = (board.size(), grade(board.grade()));
    let result = match game.stars() {
        Some(stars) => format!("{} {}", common::stars_seen(stars), tally(game)),
        None => format!("Can you find {}?", count(board.springs().len(), "spring")),
    };
    format!("Wellspring · {title} · {size}×{size}, {grade}\n{result}")
}

pub fn printed_caption(board: &Board) -> String {
    let code = board
        .config()
        .map(|config| format!(" Board code: {}", config.code()));
    format!(
        "Find {}. Water runs to every lower neighbour, as the arrows show. Together the springs \
         wet every boxed shore cell and no other shore. No spring is on the shore.{}",
        count(board.springs().len(), "spring"),
        code.unwrap_or_default()
    )
}
