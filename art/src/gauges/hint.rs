//! What a hint points to.

use game_core::Cell;
use game_core::basin::HintStage;
use game_core::gauges::{Advice, Clue, Game, Reason};

/// The slot of a clue that is shaded rather than lit.
const PLAIN: usize = Game::MAX_PINS;

/// The clues to look at, and in the last stage the cells that are decided.
pub fn hinted(game: &Game) -> Vec<Cell> {
    let Some(hint) = game.hint() else {
        return Vec::new();
    };
    match (&hint.advice, hint.stage) {
        (Advice::WrongSpring(cell) | Advice::WrongMark(cell) | Advice::Trial(cell), _) => {
            vec![*cell]
        }
        (Advice::Step(step), HintStage::Reveal) => [&step.springs[..], &step.empty].concat(),
        (Advice::Step(step), _) => {
            Vec::from_iter(step.reason.clues().into_iter().filter_map(Clue::cell))
        }
    }
}

/// The player's pins, or if there are none the clues of a hint that is past its first stage.
/// Each has its slot.
pub fn shaded(game: &Game) -> Vec<(usize, Clue)> {
    let hint = game.hint().filter(|hint| hint.stage > HintStage::Nudge);
    match hint.map(|hint| &hint.advice) {
        Some(Advice::Step(step)) if game.pins().is_empty() => slots(&step.reason),
        _ => game.pins().to_vec(),
    }
}

fn slots(reason: &Reason) -> Vec<(usize, Clue)> {
    // The parts of a count share no open cell, so they can share a slot.
    let slot = |(index, clue): (usize, Clue)| match reason {
        Reason::DryLand(_) => (PLAIN, clue),
        Reason::Count { whole, .. } if whole.clue == clue => (PLAIN, clue),
        _ => (index % Game::MAX_PINS, clue),
    };
    reason.clues().into_iter().enumerate().map(slot).collect()
}
