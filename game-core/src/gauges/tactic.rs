//! The techniques as a player learns them, and which of them a board needs.

use serde::{Deserialize, Serialize};

use super::{Board, Clue, Reason, Step, Technique};
use crate::puzzle::Grade;

/// A way to reason with more than one clue, simplest first. Each has an island in the Atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tactic {
    /// An inner clue takes all that an outer one needs, so the rest is empty.
    Nested,
    /// An inner clue leaves an outer one as many springs as it has other cells.
    Subtracting,
    /// Either of those, with the total as the outer clue.
    Total,
    /// Two clues share only some cells.
    Overlap,
    /// Clues that share no cell use up a larger one.
    AddingUp,
}

impl Tactic {
    /// All five, simplest first.
    pub const ALL: [Tactic; 5] = [
        Tactic::Nested,
        Tactic::Subtracting,
        Tactic::Total,
        Tactic::Overlap,
        Tactic::AddingUp,
    ];

    /// Its name in links and saves, which can never change.
    pub const fn key(self) -> &'static str {
        ["nested", "subtracting", "total", "overlap", "adding-up"][self as usize]
    }

    /// Reads [`Tactic::key`], in any letter case.
    pub fn parse(key: &str) -> Option<Tactic> {
        (Tactic::ALL.into_iter()).find(|tactic| tactic.key().eq_ignore_ascii_case(key))
    }

    /// The lowest grade whose boards may need it.
    pub const fn grade(self) -> Grade {
        match self {
            Tactic::Nested | Tactic::Subtracting | Tactic::Total => Grade::Medium,
            Tactic::Overlap | Tactic::AddingUp => Grade::Hard,
        }
    }

    pub(super) fn of(reason: &Reason, finds_springs: bool) -> Option<Tactic> {
        Some(match reason {
            Reason::DryLand(_) | Reason::Met(_) | Reason::Full(_) => return None,
            Reason::Nested { outer, .. } if matches!(outer.clue, Clue::Total(_)) => Tactic::Total,
            Reason::Nested { .. } if finds_springs => Tactic::Subtracting,
            Reason::Nested { .. } => Tactic::Nested,
            Reason::Overlap { .. } => Tactic::Overlap,
            Reason::Count { .. } => Tactic::AddingUp,
        })
    }
}

impl Step {
    /// Its tactic, unless one clue is enough.
    pub fn tactic(&self) -> Option<Tactic> {
        Tactic::of(&self.reason, !self.springs.is_empty())
    }
}

impl Board {
    /// The simplest tactic that finishes the board together with those below it. There is none if
    /// one clue at a time will do, or if the board [needs trial](Board::needs_trial).
    pub fn hardest_tactic(&self) -> Option<Tactic> {
        let (mut known, mut hardest) = (self.setup().start(), None);
        known.solve(Technique::OneClue);
        for next in Tactic::ALL {
            if known.is_solved() {
                break;
            }
            hardest = Some(next);
            known.solve_by(&|tactic| tactic <= next);
        }
        hardest.filter(|_| known.is_solved())
    }
}
