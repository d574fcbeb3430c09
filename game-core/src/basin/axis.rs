use std::ops::RangeInclusive;

/// One of the six settings that decide a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// Cells along each side.
    Size,
    /// How many springs are hidden.
    Springs,
    /// Which sides are walls. As a number: north 1, east 2, south 4 and west 8, added up.
    Walls,
    /// How long the land has eroded.
    Aging,
    /// Where springs tend to lie: 0 is lowland, 10 the summit, 5 anywhere.
    Reach,
    /// The terrain seed.
    Seed,
}

impl Axis {
    /// All six, in the order of the panel.
    pub const ALL: [Axis; 6] = [
        Axis::Size,
        Axis::Springs,
        Axis::Walls,
        Axis::Aging,
        Axis::Reach,
        Axis::Seed,
    ];

    /// The values that this axis takes.
    pub const fn range(self) -> RangeInclusive<u32> {
        match self {
            Axis::Size => 5..=32,
            Axis::Springs => 1..=6,
            Axis::Walls => 0..=14,
            Axis::Aging | Axis::Reach => 0..=10,
            Axis::Seed => 0..=u32::MAX,
        }
    }
}

/// The axes that a reroll or a search must leave alone. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locks(u8);

impl Locks {
    /// Whether `axis` is locked.
    pub const fn has(self, axis: Axis) -> bool {
        self.0 >> axis as u8 & 1 == 1
    }

    /// Whether every axis is locked, so that no other board can be had.
    pub fn has_all(self) -> bool {
        Axis::ALL.into_iter().all(|axis| self.has(axis))
    }

    /// These locks with the one on `axis` opened or closed.
    #[must_use]
    pub const fn toggled(self, axis: Axis) -> Locks {
        Locks(self.0 ^ 1 << axis as u8)
    }
}

impl Axis {
    /// The name that players know it by.
    pub const fn name(self) -> &'static str {
        match self {
            Axis::Size => "Size",
            Axis::Springs => "Springs",
            Axis::Walls => "Walls",
            Axis::Aging => "Aging",
            Axis::Reach => "Reach",
            Axis::Seed => "Terrain seed",
        }
    }
}
