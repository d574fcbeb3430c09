//! What is asked of every surveyed board.

use std::sync::Arc;

use game_core::basin::Grade;
use game_core::gauges::{Action, Advice, Board, Game, Technique};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::oracle::{Cells, Oracle};

/// How often the eager player tries each board, with ties broken at random.
pub const EAGER_TRIES: usize = 10;

/// Checks `board` against the oracle and its own hints. Gives the eager player's wins.
pub fn audit(board: &Board, grade: Grade) -> Result<usize, &'static str> {
    let oracle = Oracle::new(board.setup());
    if oracle.answers() != [Cells::from_iter(board.springs().iter().copied())] {
        return Err("the springs are not the one answer");
    }
    let needs = match (oracle.falls_to(false), oracle.falls_to(true)) {
        (true, _) => Grade::Easy,
        (false, true) => Grade::Medium,
        (false, false) => Grade::Hard,
    };
    if needs != grade || board.grade() != Some(grade) {
        return Err("it does not need the techniques of its grade");
    }
    follow_hints(board, grade)?;
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let wins = |_: &usize| oracle.eager_wins(|tied| rng.next_u32() as usize % tied);
    Ok((0..EAGER_TRIES).filter(wins).count())
}

/// Plays by hints alone. They choose other steps than the trace, and must earn the grade too.
fn follow_hints(board: &Board, grade: Grade) -> Result<(), &'static str> {
    let (mut game, mut techniques) = (Game::new(Arc::new(board.clone())), Vec::new());
    while !game.is_solved() {
        for _ in 0..3 {
            game.apply(Action::Hint).or(Err("a hint was refused"))?;
        }
        let Some(Advice::Step(step)) = game.hint().map(|hint| &hint.advice) else {
            return Err("hints led to a mistake");
        };
        let is_spring = |cell| board.springs().contains(cell);
        if !step.springs.iter().all(is_spring) || step.empty.iter().any(is_spring) {
            return Err("a hint is false");
        }
        let mut decided = step.springs.iter().chain(&step.empty).peekable();
        if decided.peek().is_none() || !decided.all(|&cell| game.is_open(cell)) {
            return Err("a hint tells nothing new");
        }
        techniques.push(step.reason.technique());
        game.apply(Action::FollowHint)
            .or(Err("a hint has no end"))?;
    }
    let advanced = techniques
        .iter()
        .filter(|&&t| t > Technique::OneClue)
        .count();
    let hardest = techniques.into_iter().max();
    let is_earned = match grade {
        Grade::Easy => advanced == 0,
        Grade::Medium => advanced >= 2 && hardest == Some(Technique::Nested),
        Grade::Hard => advanced >= 4 && hardest == Some(Technique::OverlapAndCount),
    };
    is_earned.then_some(()).ok_or("the hints fit another grade")
}
