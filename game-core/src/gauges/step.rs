use super::Clue;
use crate::Cell;

/// The kinds of reasoning, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Technique {
    /// A clue is met, or needs all its open cells.
    OneClue,
    /// One clue's open cells all lie within another's.
    Nested,
    /// Two clues share some cells, or several with none in common use up a larger one.
    OverlapAndCount,
}

impl Technique {
    /// All three, simplest first.
    pub const ALL: [Technique; 3] = [
        Technique::OneClue,
        Technique::Nested,
        Technique::OverlapAndCount,
    ];
}

/// A clue as it stands when a step uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// The clue.
    pub clue: Clue,
    /// How many more springs it needs. For gold that is a least number.
    pub springs: u32,
    /// How many cells of its catchment are still open.
    pub open: u32,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing lies above dry shore or a 0. These are the ones with open cells.
    DryLand(Vec<Clue>),
    /// The clue has all its springs, so its open cells are empty.
    Met(Need),
    /// The clue needs every one of its open cells.
    Full(Need),
    /// The open cells of `inner` lie within those of `outer`, whose others are all empty or full.
    Nested {
        /// The smaller catchment.
        inner: Need,
        /// The larger one.
        outer: Need,
    },
    /// `more` is met only by filling the cells that it does not share with `fewer`, and by taking
    /// all that `fewer` has to give from those that it does.
    Overlap {
        /// The clue whose own cells are full.
        more: Need,
        /// The clue whose own cells are empty.
        fewer: Need,
    },
    /// The `parts` lie within `whole` and share no open cell. The rest of it is all empty or full.
    Count {
        /// Two or more clues.
        parts: Vec<Need>,
        /// The clue that holds them.
        whole: Need,
    },
}

impl Reason {
    /// The technique that this is.
    pub const fn technique(&self) -> Technique {
        match self {
            Reason::DryLand(_) | Reason::Met(_) | Reason::Full(_) => Technique::OneClue,
            Reason::Nested { .. } => Technique::Nested,
            Reason::Overlap { .. } | Reason::Count { .. } => Technique::OverlapAndCount,
        }
    }

    /// The clues that it uses, with any that holds the others last.
    pub fn clues(&self) -> Vec<Clue> {
        match self {
            Reason::DryLand(clues) => clues.clone(),
            Reason::Met(need) | Reason::Full(need) => vec![need.clue],
            Reason::Nested { inner, outer } => vec![inner.clue, outer.clue],
            Reason::Overlap { more, fewer } => vec![more.clue, fewer.clue],
            Reason::Count { parts, whole } => parts.iter().chain([whole]).map(|n| n.clue).collect(),
        }
    }
}

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Why it holds.
    pub reason: Reason,
    /// The cells that it shows to hold a spring, in reading order.
    pub springs: Vec<Cell>,
    /// The cells that it shows to hold none, in reading order.
    pub empty: Vec<Cell>,
}
