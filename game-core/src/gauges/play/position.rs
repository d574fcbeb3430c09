use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Cell;
use crate::basin::{Colour, Ink};
use crate::order;
use crate::puzzle::cells;

/// The player's springs and marks, which is what undo restores. A cell holds one thing at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Lists", into = "Lists")]
pub(super) struct Position {
    /// In the order placed.
    pub springs: Vec<Cell>,
    pub inks: BTreeMap<Cell, Ink>,
}

impl Position {
    pub fn place(&mut self, cell: Cell) {
        self.write(cell, None);
        self.springs.push(cell);
    }

    /// Leaves `ink` on the cell, and nothing else.
    pub fn write(&mut self, cell: Cell, ink: Option<Ink>) {
        self.springs.retain(|&spring| spring != cell);
        match ink {
            Some(ink) => self.inks.insert(cell, ink),
            None => self.inks.remove(&cell),
        };
    }

    pub fn is_ruled_out(&self, cell: Cell) -> bool {
        self.inks.get(&cell) == Some(&Ink::RuledOut)
    }

    /// The cells that have `ink`, in reading order.
    pub fn inked(&self, ink: Ink) -> Vec<Cell> {
        let cells = self.inks.iter().filter(|&(_, &other)| other == ink);
        cells.map(|(&cell, _)| cell).collect()
    }

    /// Every cell that holds something.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.springs.iter().chain(self.inks.keys()).copied()
    }

    /// Whether every spring and cross of `earlier` is still here.
    pub fn builds_on(&self, earlier: &Position) -> bool {
        let crosses = earlier.inked(Ink::RuledOut);
        earlier.springs.iter().all(|s| self.springs.contains(s))
            && crosses.into_iter().all(|cell| self.is_ruled_out(cell))
    }

    /// Takes from `other` the marks, and perhaps the springs, on the cells that are blank here.
    pub fn fill_from(&mut self, other: &Position, with_springs: bool) {
        let used = Vec::from_iter(self.cells());
        let inks = other.inks.iter().filter(|(cell, _)| !used.contains(cell));
        self.inks.extend(inks);
        let springs = other.springs.iter().filter(|cell| !used.contains(cell));
        self.springs.extend(springs.filter(|_| with_springs));
    }
}

/// A position as it is saved.
#[derive(Serialize, Deserialize)]
struct Lists {
    #[serde(with = "cells")]
    springs: Vec<Cell>,
    #[serde(with = "cells")]
    ruled_out: Vec<Cell>,
    /// One list for each colour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Notes>,
}

#[derive(Serialize, Deserialize)]
struct Notes(#[serde(with = "cells")] Vec<Cell>);

impl From<Position> for Lists {
    fn from(position: Position) -> Lists {
        let mut notes = Vec::from(Colour::ALL.map(|c| Notes(position.inked(Ink::Note(c)))));
        while notes.pop_if(|last| last.0.is_empty()).is_some() {}
        Lists {
            ruled_out: position.inked(Ink::RuledOut),
            springs: position.springs,
            notes,
        }
    }
}

impl TryFrom<Lists> for Position {
    type Error = &'static str;

    fn try_from(lists: Lists) -> Result<Position, &'static str> {
        let mut position = Position {
            springs: lists.springs,
            inks: BTreeMap::new(),
        };
        let notes = Colour::ALL.map(Ink::Note).into_iter().zip(lists.notes);
        let mut listed = position.springs.clone();
        for (ink, Notes(cells)) in notes.chain([(Ink::RuledOut, Notes(lists.ruled_out))]) {
            position.inks.extend(cells.iter().map(|&cell| (cell, ink)));
            listed.extend(cells);
        }
        order::are_distinct(listed)
            .then_some(position)
            .ok_or("a cell holds two things")
    }
}
