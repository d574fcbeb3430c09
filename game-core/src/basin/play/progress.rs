//! The parts of a game that outlast a visit.

use std::collections::{BTreeMap, BTreeSet};

use super::Ink;
use crate::Cell;

/// Wrong taps and hints, counted together, that still earn two stars.
const TWO_STAR_HELP: u32 = 3;

/// What undo restores.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Position {
    /// In the order found.
    pub locked: Vec<Cell>,
    /// Never on a locked cell.
    pub inks: BTreeMap<Cell, Ink>,
}

impl Position {
    pub fn lock(&mut self, cell: Cell) {
        self.locked.push(cell);
        self.inks.remove(&cell);
    }

    pub fn write(&mut self, cell: Cell, ink: Option<Ink>) {
        match ink {
            Some(ink) => self.inks.insert(cell, ink),
            None => self.inks.remove(&cell),
        };
    }

    /// The springs and inks of both. Where both have written on a cell, `later` wins.
    pub fn merged(&self, later: &Position) -> Position {
        // Springs from two different answers cannot all stay, so the fuller set goes first.
        let (fuller, other) = match self.locked.len() > later.locked.len() {
            true => (self, later),
            false => (later, self),
        };
        let mut merged = Position {
            locked: Vec::new(),
            inks: self.inks.clone(),
        };
        merged.inks.extend(&later.inks);
        for &cell in fuller.locked.iter().chain(&other.locked) {
            if !merged.locked.contains(&cell) {
                merged.lock(cell);
            }
        }
        merged
    }
}

/// The help taken up to the first finish. Nothing ever takes it back.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub wrong: BTreeSet<Cell>,
    pub hints: u32,
    pub gave_up: bool,
    pub stars: Option<u8>,
}

impl Tally {
    pub fn is_open(&self) -> bool {
        self.stars.is_none()
    }

    /// The help taken in either of two unfinished games.
    pub fn merged(&self, other: &Tally) -> Tally {
        let mut wrong = self.wrong.clone();
        wrong.extend(&other.wrong);
        Tally {
            wrong,
            hints: self.hints.max(other.hints),
            gave_up: self.gave_up || other.gave_up,
            stars: self.stars.or(other.stars),
        }
    }

    pub fn finish(&mut self) {
        let stars = match self.hints.saturating_add(self.wrong.len() as u32) {
            _ if self.gave_up => 1,
            0 => 3,
            1..=TWO_STAR_HELP => 2,
            _ => 1,
        };
        self.stars.get_or_insert(stars);
    }
}
