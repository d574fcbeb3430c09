use serde::{Deserialize, Serialize};

use crate::Cell;

/// The next step of a deduction, shown as far as its stage allows.
///
/// The explanations use two terms. A *candidate* is a cell whose water wets only gold shore. It is
/// *uppermost* when no other candidate drains into it. On a board with one answer every spring is
/// uppermost, because a candidate above it would do just as well.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How much is given away.
    pub stage: HintStage,
    /// The gold cell to think about. The spring wets it.
    pub gold: Cell,
    /// What to highlight, in reading order. See [`HintStage`].
    pub cells: Vec<Cell>,
    /// The spring, at [`HintStage::Reveal`] only.
    pub spring: Option<Cell>,
    /// Why that is a spring. It is the same at every stage, so naming its rivals before the last
    /// stage gives the spring away.
    pub reason: Reason,
}

/// How much a [`Hint`] gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HintStage {
    /// Highlights the gold cell, or for [`Reason::LastSpring`] all the gold that is still dry.
    Nudge,
    /// Highlights the inland candidates that wet the gold cell, the spring among them. When the reason
    /// has rivals, these are only the uppermost: the rivals and the spring.
    Narrow,
    /// Highlights the spring.
    Reveal,
}

impl HintStage {
    pub(crate) fn next(self) -> HintStage {
        match self {
            HintStage::Nudge => HintStage::Narrow,
            HintStage::Narrow | HintStage::Reveal => HintStage::Reveal,
        }
    }
}

/// Why the hinted cell is a spring. *Rivals* are all the other uppermost candidates that wet the
/// hint's gold cell; where a reason has them, it has at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is the only uppermost candidate that wets the gold cell.
    OnlySource,
    /// One spring is left, and no other candidate wets all the remaining gold.
    LastSpring {
        /// The gold that no locked spring wets.
        remaining: Vec<Cell>,
    },
    /// It wets all the remaining gold that any rival does, and more.
    WetsMore {
        /// The candidates that it outdoes.
        rivals: Vec<Cell>,
    },
    /// Each rival leaves gold that needs more springs than there are, as counting shows.
    TooFewSprings {
        /// The candidates that drop out.
        rivals: Vec<Rival>,
        /// How many springs would be left after choosing one.
        others: u8,
    },
    /// With any rival, no choice of the other springs wets the rest of the gold. It takes trying
    /// them to see that.
    NoCombination {
        /// The candidates that drop out.
        rivals: Vec<Cell>,
        /// How many springs would be left after choosing one.
        others: u8,
    },
    /// The board has several answers, and one of them has this cell with the locked springs.
    OneThatWorks,
}

/// A candidate that counting rules out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// The candidate.
    pub cell: Cell,
    /// Gold that it leaves dry, where each cell needs a spring of its own because no candidate
    /// wets two of them. There is one more of these than there would be springs left.
    pub stranded: Vec<Cell>,
}

/// A whole deduction, from which each stage of a hint is cut.
pub(super) struct Step {
    pub gold: Cell,
    pub shortlist: Vec<Cell>,
    pub spring: Cell,
    pub reason: Reason,
}

impl Step {
    pub fn hint(self, stage: HintStage) -> Hint {
        let cells = match (stage, &self.reason) {
            (HintStage::Nudge, Reason::LastSpring { remaining }) => remaining.clone(),
            (HintStage::Nudge, _) => vec![self.gold],
            (HintStage::Narrow, _) => self.shortlist,
            (HintStage::Reveal, _) => vec![self.spring],
        };
        Hint {
            stage,
            gold: self.gold,
            cells,
            spring: (stage == HintStage::Reveal).then_some(self.spring),
            reason: self.reason,
        }
    }
}
