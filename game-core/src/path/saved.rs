//! What outlasts a visit of a board or a run, and Water Path as a [`Puzzle`].

use serde::{Deserialize, Serialize};

use super::level::{Level, NameError};
use super::{Action, Attempt, Board, MAX_LIVES, Outcome, Refusal, Run, SIZE};
use crate::puzzle::{BoardId, Command, Fault, Finish, Puzzle, Shelf, cells};
use crate::save::Store;
use crate::save::format::Codec;
use crate::{Cell, Date};

/// The path on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    level: String,
    #[serde(with = "cells")]
    path: Vec<Cell>,
    won: bool,
    hints: u32,
    /// The route that the last hint revealed, which stays free to show.
    #[serde(with = "cells", default, skip_serializing_if = "Vec::is_empty")]
    advice: Vec<Cell>,
    #[serde(default)]
    hint_shown: bool,
}

impl Saved {
    pub(crate) fn level(&self) -> Result<Level, Fault> {
        let mut cells = self.path.iter().chain(&self.advice);
        let level = saved_level(&self.level)?;
        Fault::unless(cells.all(|cell| cell.is_within(SIZE))).map(|()| level)
    }

    fn restore(&self, board: Board, strict: bool) -> Option<Attempt> {
        let board = Some(board).filter(|board| Ok(board.level()) == self.level())?;
        let mut attempt = Attempt::resume(board, self.path.clone(), self.won, self.hints)?;
        attempt.strict = strict;
        attempt.with_advice(self.advice.clone(), self.hint_shown)
    }
}

/// The level that a save names.
pub(crate) fn saved_level(name: &str) -> Result<Level, Fault> {
    Level::parse(name).map_err(|error| match error {
        NameError::Version => Fault::Newer,
        NameError::Spelling | NameError::Number => Fault::Damaged,
    })
}

impl Puzzle for Attempt {
    const KIND: &'static str = "path";
    const SHELVES: &'static [(Shelf, &'static str)] = &[
        (Shelf::Boards, "practice"),
        (Shelf::DailyBoards, "daily-attempt"),
    ];
    const IS_QUICK: bool = true;
    type Action = Action;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type Saved = Saved;

    fn new(board: Board) -> Attempt {
        Attempt::new(board)
    }

    fn board(&self) -> &Board {
        self.board()
    }

    fn id(&self) -> BoardId {
        self.board().id()
    }

    fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        self.apply(action)
    }

    fn command(command: Command) -> Option<Action> {
        Some(match command {
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Hint => Action::Hint,
            Command::GiveUp => return None,
            Command::Restart => Action::Reset,
        })
    }

    fn can_undo(&self) -> bool {
        self.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.can_redo()
    }

    fn finish(&self) -> Option<Finish> {
        self.won().map(|points| Finish {
            drops: Some(points.used),
            hints: self.hints(),
            ..Finish::default()
        })
    }

    fn save(&self) -> Saved {
        Saved {
            level: self.board().level().name(),
            path: self.path().to_vec(),
            won: self.won().is_some(),
            hints: self.hints(),
            advice: self.advice().to_vec(),
            hint_shown: self.hint().is_some(),
        }
    }

    fn restore(board: Board, saved: &Saved) -> Option<Attempt> {
        saved.restore(board, false)
    }

    /// Two paths cannot be joined, so a won one prevails, and otherwise the longer.
    fn merge(earlier: &Saved, later: &Saved, first: Option<&Saved>) -> Saved {
        let rank = |saved: &Saved| {
            (
                saved.won,
                saved.won && Some(saved) == first,
                saved.path.len(),
            )
        };
        let kept = if rank(earlier) > rank(later) {
            earlier
        } else {
            later
        };
        Saved {
            hints: if kept.won {
                kept.hints
            } else {
                earlier.hints.max(later.hints)
            },
            ..kept.clone()
        }
    }

    /// A daily board is kept under its date.
    fn check(id: &str, saved: &Saved) -> Result<(), Fault> {
        let level = saved.level()?;
        Fault::unless(match Date::parse(id) {
            Some(date) => level == Level::daily(date),
            None => id == level.name() || BoardId::is_handmade(id),
        })
    }

    fn holds(merged: &Saved, one: &Saved) -> bool {
        merged.won || merged.level != one.level || merged.path.starts_with(&one.path)
    }

    /// A free hint in practice must not give away a board that a run has yet to win.
    fn veto(&self, action: &Action, store: &Store) -> Option<Refusal> {
        (*action == Action::Hint && store.guards(self.board())).then_some(Refusal::Guarded)
    }

    fn codec(name: &str) -> Option<Codec> {
        super::saves::codec(name)
    }
}

/// A run that has not ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub strict: bool,
    pub lives: u8,
    pub score: u64,
    pub test_tools: bool,
    #[serde(flatten)]
    pub attempt: Saved,
}

impl SavedRun {
    pub fn of(run: &Run) -> Option<SavedRun> {
        (!run.is_over()).then(|| SavedRun {
            strict: run.is_strict(),
            lives: run.lives(),
            score: run.score(),
            test_tools: run.used_test_tools(),
            attempt: run.attempt().save(),
        })
    }

    /// Checks it as far as that can be done without making its board.
    pub fn check(&self, seed: u32) -> Result<(), Fault> {
        let is_own = self.attempt.level()?.is_in_run(seed);
        Fault::unless(is_own && (1..=MAX_LIVES).contains(&self.lives))
    }

    /// The run, unless play could not have led to it.
    pub fn restore(&self, seed: u32) -> Option<Run> {
        let board = Board::new(self.attempt.level().ok()?);
        let attempt = self.attempt.restore(board, self.strict)?;
        Run::resume(seed, self.lives, self.score, self.test_tools, attempt)
    }
}
