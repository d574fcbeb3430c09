//! What a player writes on cells. None of it has any effect on the rules.

/// A player's mark on a cell, without its colour. See [`Ink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Not a spring.
    RuledOut,
    /// Perhaps a spring: a note of any colour.
    Maybe,
}

/// The colour of a note. It means whatever the player likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// The colour that [`Mark::Maybe`] paints.
    First,
    /// The second colour.
    Second,
    /// The third colour.
    Third,
}

impl Colour {
    /// All three, in order.
    pub const ALL: [Colour; 3] = [Colour::First, Colour::Second, Colour::Third];
}

/// What is written on a cell. A cell holds one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    /// Not a spring.
    RuledOut,
    /// A coloured note.
    Note(Colour),
}

impl From<Mark> for Ink {
    fn from(mark: Mark) -> Ink {
        match mark {
            Mark::RuledOut => Ink::RuledOut,
            Mark::Maybe => Ink::Note(Colour::First),
        }
    }
}

impl From<Ink> for Mark {
    fn from(ink: Ink) -> Mark {
        match ink {
            Ink::RuledOut => Mark::RuledOut,
            Ink::Note(_) => Mark::Maybe,
        }
    }
}

/// A drag that writes one ink on the cells it crosses, or wipes that ink off them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// The ink.
    pub ink: Ink,
    /// Whether it wipes, because it began on a cell that had the ink.
    pub wipes: bool,
    /// How many cells it has changed.
    pub changed: usize,
}
