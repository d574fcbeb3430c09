/// What it takes to solve a board. Each puzzle says what its grades mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// The puzzle's first technique is enough.
    Easy,
    /// It takes more care, or a second technique.
    Medium,
    /// It takes all that the puzzle has.
    Hard,
}

impl Grade {
    /// All three, easiest first.
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}
