//! Basin as a [`Puzzle`], which gives it saving, merging, dailies and results.

use std::sync::Arc;

use super::reasoning::answer_holding;
use super::{Action, Game, Lesson, Outcome, Refusal, Saved};
use crate::Cell;
use crate::basin::{Board, CodeError, Config};
use crate::puzzle::{BoardId, Command, Fault, Finish, Puzzle, Shelf};

impl Puzzle for Game {
    const KIND: &'static str = "basin";
    const SHELVES: &'static [(Shelf, &'static str)] =
        &[(Shelf::Lessons, "lesson"), (Shelf::InPlay, "last-board")];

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
        if let Some(config) = self.board.config() {
            return BoardId::Code(config.code());
        }
        match Lesson::ALL
            .into_iter()
            .find(|lesson| lesson.board() == *self.board)
        {
            Some(lesson) => BoardId::Lesson(lesson.number()),
            None => BoardId::handmade(&clues(&self.board)),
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

    fn has_given_up(&self) -> bool {
        self.gave_up()
    }

    fn can_undo(&self) -> bool {
        Game::can_undo(self)
    }

    fn can_redo(&self) -> bool {
        Game::can_redo(self)
    }

    fn finish(&self) -> Option<Finish> {
        self.is_solved().then(|| Finish {
            stars: self.stars(),
            hints: self.hints(),
            mistakes: self.wrong_taps(),
            gave_up: self.gave_up(),
            grade: self.board.grade(),
            ..Finish::default()
        })
    }

    fn save(&self) -> Saved {
        Saved {
            position: self.position.clone(),
            tally: self.tally.clone(),
            hint: self.hint.as_ref().map(|hint| hint.stage),
            answer_shown: self.revealed.is_some(),
        }
    }

    fn restore(board: Arc<Board>, saved: &Saved) -> Option<Game> {
        let mut game = Game::new(board);
        saved
            .cells()
            .try_for_each(|cell| game.check_free(cell))
            .ok()?;
        game.position.inks.clone_from(&saved.position.inks);
        game.tally = saved.tally.clone();
        for &cell in &saved.position.locked {
            if game.would_lock(cell) {
                game.position.lock(cell);
            } else {
                // A merge may bring a spring of another answer, but never a cell that is in none.
                answer_holding(&game.board, &[cell])?;
            }
        }
        // So may it bring together all the springs of a board that neither side had finished.
        if game.is_solved() {
            game.tally.finish();
        }
        game.hint = saved.hint.and_then(|stage| game.hint_at(stage));
        if saved.answer_shown {
            game.revealed = answer_holding(&game.board, game.locked());
        }
        Some(game)
    }

    fn merge(earlier: &Saved, later: &Saved, first: Option<&Saved>) -> Saved {
        earlier.merged(later, first)
    }

    fn check(id: &str, saved: &Saved) -> Result<(), Fault> {
        let config = match Config::from_code(id) {
            Ok(config) => config,
            Err(CodeError::Version(_)) => return Err(Fault::Newer),
            Err(_) => return Fault::unless(BoardId::is_handmade(id)),
        };
        // Only a board with several answers can gather more springs than it has.
        let overfull = config.is_roomy() && saved.position.locked.len() > config.springs().into();
        Fault::unless(!overfull && saved.cells().all(|cell| cell.is_within(config.size())))
    }
}

/// All that a player sees of `board`, which is the same whichever answer it was made from.
fn clues(board: &Board) -> Vec<u8> {
    let cell = |cell| board.height(cell) as u8 * 2 + u8::from(board.is_gold(cell));
    let head = [board.walls().bits() as u8, board.springs().len() as u8];
    head.into_iter()
        .chain(Cell::all(board.size()).map(cell))
        .collect()
}
