//! How a board was solved, beyond its stars.

use serde::{Deserialize, Serialize};

use super::{Advice, Game, Hint};
use crate::Cell;
use crate::basin::HintStage;
use crate::gauges::Tactic;

/// What is noted of the play up to the first finish. Nothing takes it back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Craft {
    /// Whether every spring has stayed where it was put. It is unknown until one is placed, and
    /// in a save from before this was noted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clean: Option<bool>,
    /// The hardest tactic that a hint was about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    helped: Option<Tactic>,
}

impl Craft {
    /// Notes a move that took the springs from `before` to `after`.
    pub fn note(&mut self, before: &[Cell], after: &[Cell], hint: Option<&Hint>) {
        if !before.iter().all(|spring| after.contains(spring)) {
            self.clean = Some(false);
        } else if before != after {
            self.clean.get_or_insert(before.is_empty());
        }
        if let Some(Advice::Step(step)) = hint.map(|hint| &hint.advice) {
            self.helped = self.helped.max(step.tactic());
        }
    }

    /// What was noted in either of two unfinished games.
    pub fn merged(self, other: Craft) -> Craft {
        Craft {
            clean: self.clean.into_iter().chain(other.clean).min(),
            helped: self.helped.max(other.helped),
        }
    }
}

impl Game {
    /// Whether the first finish came with no spring lifted, undone or cleared, and no giving up.
    pub fn is_clean(&self) -> bool {
        self.stars().is_some() && self.craft.clean == Some(true) && !self.gave_up()
    }

    /// The hardest tactic that took a hint before the first finish.
    pub fn hinted_tactic(&self) -> Option<Tactic> {
        self.craft.helped
    }

    /// The solver's way through this board: the position before each step, with the step showing
    /// as the last stage of a hint.
    pub fn reasoning(&self) -> Vec<Game> {
        let (mut game, mut steps) = (Game::new(self.board.clone()), Vec::new());
        while let Some(mut hint) = Hint::new(&game.board, &game.position) {
            hint.stage = HintStage::Reveal;
            let mut shown = game.clone();
            hint.follow(&mut game.position);
            shown.hint = Some(hint);
            steps.push(shown);
        }
        steps
    }
}
