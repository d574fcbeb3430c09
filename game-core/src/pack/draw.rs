//! So many generated boards of one puzzle.

use std::fmt;

use super::{Entry, v0};
use crate::Job;
use crate::puzzle::{self, Grade};

/// A puzzle. Its number is in released codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Basin.
    Basin = 0,
    /// Gauges.
    Gauges = 1,
    /// Villages.
    Villages = 2,
    /// Water Path, whose grades stand for ranges of levels.
    Path = 3,
}

impl Kind {
    /// Every puzzle that a pack can be drawn from.
    pub const ALL: [Kind; 4] = [Kind::Basin, Kind::Gauges, Kind::Villages, Kind::Path];

    /// The puzzle that this number stands for.
    pub const fn puzzle(self) -> puzzle::Kind {
        use puzzle::Kind::*;
        [Basin, Gauges, Villages, Path][self as usize]
    }
}

/// All that decides the boards of a generated pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    kind: Kind,
    /// Whether it has each of [`Grade::ALL`].
    grades: [bool; 3],
    count: u8,
    seed: u32,
}

/// Why there is no such [`Draw`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawError {
    /// No grade was chosen.
    NoGrade,
    /// The number of boards is not from 1 to [`Draw::MAX_BOARDS`].
    Count,
}

impl Draw {
    /// The most boards in a pack.
    pub const MAX_BOARDS: u8 = 60;

    /// `count` boards, shared evenly among `grades`, whose order does not matter.
    ///
    /// # Errors
    ///
    /// If there is no grade, or `count` is out of range.
    pub fn new(kind: Kind, grades: &[Grade], count: u8, seed: u32) -> Result<Draw, DrawError> {
        if grades.is_empty() {
            return Err(DrawError::NoGrade);
        }
        if !(1..=Draw::MAX_BOARDS).contains(&count) {
            return Err(DrawError::Count);
        }
        Ok(Draw {
            kind,
            grades: Grade::ALL.map(|grade| grades.contains(&grade)),
            count,
            seed,
        })
    }

    /// The puzzle.
    pub const fn kind(self) -> Kind {
        self.kind
    }

    /// The grades, easiest first.
    pub fn grades(self) -> Vec<Grade> {
        let grades = Grade::ALL.into_iter();
        grades
            .filter(|&grade| self.grades[grade as usize])
            .collect()
    }

    /// The number of boards.
    pub const fn count(self) -> u8 {
        self.count
    }

    /// The number that picks them.
    pub const fn seed(self) -> u32 {
        self.seed
    }

    /// Makes the boards, easiest first and no two alike. After each, `progress` is told how many
    /// there are.
    pub fn make(self, progress: impl FnMut(usize) + 'static) -> Job<Vec<Entry>> {
        Job::new(v0::entries(self, progress))
    }
}

impl std::error::Error for DrawError {}

impl fmt::Display for DrawError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            DrawError::NoGrade => f.write_str("A pack needs at least one grade."),
            DrawError::Count => write!(f, "A pack has from 1 to {} boards.", Draw::MAX_BOARDS),
        }
    }
}
