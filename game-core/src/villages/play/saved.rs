use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::action::{Action, Outcome, Refusal};
use super::game::Game;
use super::hint::{Hint, Pointer};
use super::score::Score;
use crate::Cell;
use crate::code::CodeFault;
use crate::puzzle::{BoardId, Command, Fault, Finish, Puzzle, cells};
use crate::villages::board::{Board, Origin};
use crate::villages::cells::Cells;
use crate::villages::config::Config;

/// What is stored of a [`Game`]: all but its board and its undo history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    #[serde(with = "cells")]
    dug: Vec<Cell>,
    #[serde(with = "cells")]
    hinted: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pointer: Option<Pointer>,
    #[serde(with = "cells", skip_serializing_if = "Vec::is_empty")]
    attempt: Vec<Cell>,
    gave_up: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    settled: bool,
}

impl Puzzle for Game {
    const KIND: &'static str = "villages";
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
        match self.board.origin {
            Origin::Generated(config) => BoardId::Code(config.code()),
            Origin::Lesson(number) => BoardId::Lesson(number),
            Origin::Drawn => BoardId::handmade(self.board.setup().rows().concat().as_bytes()),
            Origin::Draft => BoardId::Unsaved,
        }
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

    fn is_over(&self) -> bool {
        self.finished || self.is_at_par()
    }

    fn has_given_up(&self) -> bool {
        self.gave_up
    }

    fn can_undo(&self) -> bool {
        self.history.can_undo() && !self.is_over()
    }

    fn can_redo(&self) -> bool {
        self.history.can_redo() && !self.is_over()
    }

    /// The best score so far, which gets better while play goes on above par.
    fn finish(&self) -> Option<Finish> {
        self.best.map(|score| Finish {
            stars: Some(score.stars(self.board.par())),
            drops: Some(score.drops),
            hints: score.hints,
            gave_up: score.gave_up,
            grade: self.board.config().map(|config| config.grade()),
            ..Finish::default()
        })
    }

    fn save(&self) -> Saved {
        Saved {
            dug: self.dug(),
            hinted: self.hinted.to_vec(),
            pointer: self.hint().map(Hint::pointer),
            attempt: self.attempt.to_vec(),
            gave_up: self.gave_up,
            score: self.best,
            settled: self.finished,
        }
    }

    fn restore(board: Arc<Board>, saved: &Saved) -> Option<Game> {
        let pointed = saved
            .pointer
            .iter()
            .map(|pointer| &pointer.0)
            .chain(&saved.attempt);
        let mut named = saved.dug.iter().chain(&saved.hinted).chain(pointed);
        let fits = named.all(|&cell| board.land().diggable().contains(cell))
            && saved.score.is_none_or(|score| score.drops >= board.par());
        let mut game = Game {
            dug: Cells::from_iter(saved.dug.iter().copied()),
            hinted: Cells::from_iter(saved.hinted.iter().copied()),
            attempt: Cells::from_iter(saved.attempt.iter().copied()),
            gave_up: saved.gave_up,
            best: saved.score,
            finished: saved.settled && saved.score.is_some(),
            ..fits.then(|| Game::new(board))?
        };
        game.hint = (saved.pointer).and_then(|pointer| pointer.at(&game.board, game.dug));
        game.keep_score();
        Some(game)
    }

    fn check(id: &str, _saved: &Saved) -> Result<(), Fault> {
        match Config::from_code(id) {
            Err(CodeFault::Version(_)) => Err(Fault::Newer),
            config => Fault::unless(config.is_ok() || BoardId::is_handmade(id)),
        }
    }

    /// The network of the better score stays, or the later one of two as good. Two networks that
    /// have no score yet are laid over each other.
    fn merge(earlier: &Saved, later: &Saved, _first: Option<&Saved>) -> Saved {
        let score = earlier.score.into_iter().chain(later.score).min();
        let kept = if later.score == score { later } else { earlier };
        let dug = match score {
            Some(_) => kept.dug.clone(),
            None => union(&earlier.dug, &later.dug),
        };
        let gave_up = earlier.gave_up || later.gave_up;
        let settled = [earlier, later]
            .iter()
            .any(|it| it.settled && it.score == score);
        Saved {
            pointer: (kept.pointer).filter(|_| dug == kept.dug && !gave_up && !settled),
            attempt: if later.attempt.is_empty() {
                earlier
            } else {
                later
            }
            .attempt
            .clone(),
            hinted: union(&earlier.hinted, &later.hinted),
            dug,
            gave_up,
            score,
            settled,
        }
    }

    fn holds(merged: &Saved, one: &Saved) -> bool {
        one.dug.iter().all(|cell| merged.dug.contains(cell))
            && (one.attempt.is_empty() || one.attempt == merged.attempt)
    }
}

fn union(one: &[Cell], other: &[Cell]) -> Vec<Cell> {
    let mut all = one.to_vec();
    for &cell in other.iter().filter(|cell| !one.contains(cell)) {
        all.insert(all.partition_point(|&it| it < cell), cell);
    }
    all
}
