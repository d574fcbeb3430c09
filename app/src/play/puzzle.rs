//! What a puzzle supplies to the screen: its looks, input, words and extra controls.

use std::ops::RangeInclusive;

use game_core::Cell;
use game_core::basin::Axis;
use game_core::guide::Guided;
use game_core::path::Country;
use game_core::puzzle::{Command, Finish};
use game_core::save::{Refresh, Store};
use game_core::session::Play;
use game_core::source::Source;
use leptos::prelude::*;

use super::{Table, Terms};
use crate::widgets::Icon;
use crate::widgets::grid::{Drag, Input, Looks};

/// What is said of a board from its first moment. Its game implements this, and without Leptos,
/// since the preview uses it too.
pub trait Introduced {
    /// One plain sentence.
    fn goal(&self) -> String;

    /// What a move costs, which is said with the goal.
    fn cost(&self) -> String;

    /// A title that says more than the board's source does.
    fn title(&self, _source: &Source) -> Option<String> {
        None
    }

    /// What a lesson asks, and what to take from it.
    fn lesson_words(&self, _number: u8) -> Option<(String, Option<String>)> {
        None
    }

    /// Where the board is set.
    fn country(&self) -> Option<Country> {
        None
    }
}

/// The part that needs the puzzle's own types. Its game implements this.
pub trait Told: Guided + Introduced {
    /// What the player is in the middle of, such as a stroke. It goes with its board.
    type Hand: Copy + Default + PartialEq + Send + Sync + 'static;

    /// The puzzle's name, and that of its daily.
    fn names() -> [String; 2];

    /// Tells the player what an action did.
    fn accepted(table: Table<Self>, action: Self::Action, outcome: Self::Outcome);

    /// Tells the player why an action did nothing.
    fn refused(table: Table<Self>, refusal: Self::Refusal);

    /// Where focus enters the board.
    fn entrance(&self) -> Cell {
        Cell::new(0, 0)
    }

    /// The run in progress, in a puzzle that has runs.
    fn run(_store: &Store) -> Option<Box<dyn Play<Self>>> {
        None
    }
}

/// The part that the screen calls without knowing the puzzle. Its [`Table`] implements this.
///
/// Words are asked for again after each move. A view is built once, and follows the table.
pub trait Shown {
    fn field(&self) -> Field;

    fn looks(&self) -> Looks;

    /// Answers a tap, a drag or a key, and says whether it meant anything.
    fn input(&self, input: Input) -> bool;

    /// The grid's accessible name.
    fn label(&self) -> String;

    /// The figures above the board.
    fn facts(&self) -> AnyView;

    /// The size and the grade, for a shared text.
    fn summary(&self) -> String;

    /// What is said of a board that takes the place of another.
    fn news(&self) -> String;

    /// The hint or the answer that is showing, and a cell of it to bring into view.
    fn help(&self) -> Option<(String, Option<Cell>)>;

    fn verdict(&self, finish: Finish) -> Verdict;

    /// A finish in a few words, with no spoiler.
    fn score(&self, finish: Finish) -> String;

    /// What is shared of a board that has no result.
    fn challenge(&self) -> String;

    /// What each thing on the board is.
    fn legend(&self) -> AnyView;

    /// The full rules.
    fn rules(&self) -> AnyView;

    /// The puzzle's own keys, and what they do.
    fn keys(&self) -> Vec<(String, String)>;

    /// The title of a run, which its board alone cannot give.
    fn run_title(&self) -> Option<String> {
        None
    }

    /// What stands in place of the goal when a run is over.
    fn run_end(&self) -> Option<String> {
        None
    }

    /// The cell that awaits the second of two taps.
    fn armed(&self) -> Option<Cell> {
        None
    }

    /// The name of the puzzle's own move and whether notes are offered, if it has other tools.
    fn tools(&self) -> Option<(String, bool)> {
        None
    }

    /// The one button that stands between Redo and Hint.
    fn offer(&self) -> Option<Offer> {
        None
    }

    /// Controls to take the place of the usual ones.
    fn desk(&self) -> Option<AnyView> {
        None
    }

    /// What stands behind **More**, after the usual buttons.
    fn more(&self) -> Option<AnyView> {
        None
    }

    /// A way on from a result that is a move, not another board.
    fn way_on(&self) -> Option<AnyView> {
        None
    }

    /// What follows the way on from a result.
    fn details(&self) -> Option<AnyView> {
        None
    }

    /// False in a lesson that comes before stars are explained.
    fn shows_stars(&self) -> bool {
        true
    }

    /// The six settings of a code, in a puzzle that has them.
    fn settings(&self, _code: &str) -> Option<Settings> {
        None
    }

    /// Asks before a command that has a price, and says whether it did.
    fn asks_before(&self, _command: Command) -> bool {
        false
    }

    /// On what terms the answer may be printed, if they are not those of Give Up.
    fn terms(&self) -> Option<Terms> {
        None
    }

    /// Where someone else can play the board, if its source is the player's own.
    fn public_source(&self) -> Option<Source> {
        None
    }

    /// Follows the arrival of a board, or with a `refresh` what another tab has done to it.
    fn arrived(&self, _refresh: Option<Refresh>) {}
}

/// How a puzzle's grid is set up.
pub struct Field {
    /// Whether the picture answers to a cell that is pointed at, held or focused.
    pub points: bool,
    /// What a drag does, unless a tool is in hand.
    pub drag: Drag,
    /// Whether cells that are not selected say so.
    pub selectable: bool,
}

/// The head of a result.
pub struct Verdict {
    pub title: String,
    pub gist: String,
    pub badge: Option<AnyView>,
}

/// A button that does what an input on the board does.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub label: String,
    pub icon: Icon,
    pub class: &'static str,
    pub input: Input,
    pub is_dimmed: bool,
}

impl Offer {
    pub fn quiet(label: String, icon: Icon, input: Input) -> Offer {
        Offer {
            label,
            icon,
            class: "quiet",
            input,
            is_dimmed: false,
        }
    }
}

/// What the panel shows of a code.
#[derive(Clone)]
pub struct Settings {
    pub values: [u32; 6],
    pub limits: fn(Axis) -> RangeInclusive<u32>,
    pub mist: Option<bool>,
    /// A warning about these settings.
    pub advice: Option<String>,
}
