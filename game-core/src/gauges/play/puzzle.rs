//! Gauges as a [`Puzzle`]: what is saved, and how two saves merge.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::craft::Craft;
use super::position::Position;
use super::{Action, Game, Hint, Outcome, Refusal};
use crate::basin::{Axis, HintStage, Tally};
use crate::code::CodeFault;
use crate::gauges::{Board, Code};
use crate::puzzle::{BoardId, Command, Fault, Finish, Puzzle};

/// The saved form of a [`Game`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    #[serde(flatten)]
    position: Position,
    /// Whether the position is the answer, which a merge must know without the board.
    solved: bool,
    hints: u32,
    gave_up: bool,
    answer_shown: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hint: Option<SavedHint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
    #[serde(flatten)]
    craft: Craft,
}

/// The hint itself follows from the position in which it was asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedHint {
    stage: HintStage,
    origin: Position,
}

impl Saved {
    fn positions(&self) -> impl Iterator<Item = &Position> {
        let origin = self.hint.as_ref().map(|hint| &hint.origin);
        [&self.position].into_iter().chain(origin)
    }
}

impl Puzzle for Game {
    const KIND: &'static str = "gauges";

    type Action = Action;
    type Outcome = Outcome;
    type Refusal = Refusal;
    type Saved = Saved;

    fn new(board: Arc<Board>) -> Game {
        Game::new(board)
    }

    fn board(&self) -> &Arc<Board> {
        &self.board
    }

    fn id(&self) -> BoardId {
        self.board.id().clone()
    }

    fn apply(&mut self, action: Action) -> Result<Outcome, Refusal> {
        Game::apply(self, action)
    }

    fn command(command: Command) -> Option<Action> {
        Some(match command {
            Command::Undo => Action::Undo,
            Command::Redo => Action::Redo,
            Command::Hint => Action::Hint,
            Command::GiveUp => Action::GiveUp,
            Command::Restart => Action::Restart,
        })
    }

    fn has_given_up(&self) -> bool {
        self.gave_up()
    }

    fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn finish(&self) -> Option<Finish> {
        self.is_solved().then(|| Finish {
            stars: self.stars(),
            hints: self.hints(),
            gave_up: self.gave_up(),
            grade: self.board.grade(),
            ..Finish::default()
        })
    }

    fn save(&self) -> Saved {
        Saved {
            position: self.position.clone(),
            solved: self.is_solved(),
            hints: self.tally.hints,
            gave_up: self.tally.gave_up,
            answer_shown: self.answer_shown,
            hint: self.hint.as_ref().map(|hint| SavedHint {
                stage: hint.stage,
                origin: hint.origin.0.clone(),
            }),
            craft: self.craft,
            stars: self.tally.stars,
        }
    }

    fn restore(board: Arc<Board>, saved: &Saved) -> Option<Game> {
        let mut cells = saved.positions().flat_map(Position::cells);
        if !cells.all(|cell| board.setup().is_site(cell)) {
            return None;
        }
        let hint = saved.hint.as_ref().and_then(|saved| {
            let first = Hint::new(&board, &saved.origin)?;
            let stage = first.stage.max(saved.stage);
            Some(Hint { stage, ..first })
        });
        let mut game = Game {
            position: saved.position.clone(),
            tally: Tally {
                hints: saved.hints,
                gave_up: saved.gave_up,
                stars: saved.stars,
                ..Tally::default()
            },
            craft: saved.craft,
            hint,
            answer_shown: saved.answer_shown,
            ..Game::new(board)
        };
        // A merge may bring together the springs of an answer that neither side had finished.
        game.settle();
        (game.is_solved() || !saved.solved).then_some(game)
    }

    /// Each cell keeps what either side put on it. A solved side wins a dispute, or else the later.
    fn merge(earlier: &Saved, later: &Saved, first: Option<&Saved>) -> Saved {
        let (ahead, behind) = match earlier.solved && !later.solved {
            true => (earlier, later),
            false => (later, earlier),
        };
        let mut merged = ahead.clone();
        merged.position.fill_from(&behind.position, !ahead.solved);
        merged.answer_shown |= behind.answer_shown;
        if merged.hint.is_none() && !merged.solved {
            merged.hint.clone_from(&behind.hint);
        }
        (merged.hints, merged.gave_up, merged.stars) = match first {
            Some(first) => (first.hints, first.gave_up, first.stars),
            None => (
                ahead.hints.max(behind.hints),
                ahead.gave_up || behind.gave_up,
                ahead.stars.or(behind.stars),
            ),
        };
        merged.craft = first.map_or(ahead.craft.merged(behind.craft), |first| first.craft);
        merged
    }

    fn holds(merged: &Saved, one: &Saved) -> bool {
        let is_kept = |spring| merged.position.springs.contains(spring);
        one.position.springs.iter().all(is_kept)
    }

    fn check(id: &str, saved: &Saved) -> Result<(), Fault> {
        let is_counted = saved.gave_up || saved.stars.is_some();
        Fault::unless(is_counted || !saved.answer_shown)?;
        Fault::unless(saved.stars.map_or(!saved.solved, |n| (1..=3).contains(&n)))?;
        match id.parse::<Code>() {
            Ok(code) => {
                let size = code.config().get(Axis::Size) as u8;
                let mut cells = saved.positions().flat_map(Position::cells);
                Fault::unless(cells.all(|cell| cell.is_within(size)))
            }
            Err(CodeFault::Version(_)) => Err(Fault::Newer),
            // A handmade board, or one with a name.
            Err(CodeFault::OtherKind) => Ok(()),
            Err(_) => Err(Fault::Damaged),
        }
    }
}
