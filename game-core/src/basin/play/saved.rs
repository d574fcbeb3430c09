//! What a save keeps of a game, and its fields.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::progress::{Position, Tally};
use super::{Colour, HintStage, Ink};
use crate::Cell;
use crate::order;
use crate::puzzle::cells;

/// The saved form of a [`Game`](super::Game).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Fields", into = "Fields")]
pub struct Saved {
    pub(super) position: Position,
    pub(super) tally: Tally,
    /// The hint itself follows from the locked springs.
    pub(super) hint: Option<HintStage>,
    pub(super) answer_shown: bool,
}

impl Saved {
    /// All the work of both, with the stars and counts of `first` if either has been solved.
    pub(super) fn merged(&self, later: &Saved, first: Option<&Saved>) -> Saved {
        let position = self.position.merged(&later.position);
        // A hint is about the springs that were still hidden when it was given.
        let still_holds = |saved: &&Saved| saved.position.locked.len() == position.locked.len();
        let hints = [self, later].into_iter().filter(still_holds);
        Saved {
            hint: hints.filter_map(|saved| saved.hint).max(),
            tally: first.map_or_else(|| self.tally.merged(&later.tally), |one| one.tally.clone()),
            answer_shown: self.answer_shown || later.answer_shown,
            position,
        }
    }

    /// Every cell that it names.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let Position { locked, inks } = &self.position;
        let cells = locked.iter().chain(inks.keys()).chain(&self.tally.wrong);
        cells.copied()
    }
}

/// Notes of every colour are in `maybe`, so a release that knows no colours still shows them all.
#[derive(Serialize, Deserialize)]
struct Fields {
    #[serde(with = "cells")]
    locked: Vec<Cell>,
    #[serde(with = "cells")]
    ruled_out: Vec<Cell>,
    #[serde(with = "cells")]
    maybe: Vec<Cell>,
    #[serde(with = "cells", default, skip_serializing_if = "Vec::is_empty")]
    second_colour: Vec<Cell>,
    #[serde(with = "cells", default, skip_serializing_if = "Vec::is_empty")]
    third_colour: Vec<Cell>,
    #[serde(with = "cells")]
    wrong: Vec<Cell>,
    hints: u32,
    gave_up: bool,
    answer_shown: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hint: Option<HintStage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

impl From<Saved> for Fields {
    fn from(saved: Saved) -> Fields {
        let Position { locked, inks } = saved.position;
        let with = |wanted: fn(Ink) -> bool| {
            let cells = inks.iter().filter(|&(_, &ink)| wanted(ink));
            cells.map(|(&cell, _)| cell).collect()
        };
        Fields {
            locked,
            ruled_out: with(|ink| ink == Ink::RuledOut),
            maybe: with(|ink| ink != Ink::RuledOut),
            second_colour: with(|ink| ink == Ink::Note(Colour::Second)),
            third_colour: with(|ink| ink == Ink::Note(Colour::Third)),
            wrong: saved.tally.wrong.into_iter().collect(),
            hints: saved.tally.hints,
            gave_up: saved.tally.gave_up,
            answer_shown: saved.answer_shown,
            hint: saved.hint,
            stars: saved.tally.stars,
        }
    }
}

impl TryFrom<Fields> for Saved {
    type Error = &'static str;

    fn try_from(fields: Fields) -> Result<Saved, &'static str> {
        let used = [&fields.locked[..], &fields.ruled_out, &fields.maybe].concat();
        if !order::are_distinct(used) {
            return Err("a cell holds two things");
        }
        if fields.stars.is_some_and(|stars| !(1..=3).contains(&stars)) {
            return Err("the stars are out of range");
        }
        if fields.answer_shown && !fields.gave_up && fields.stars.is_none() {
            return Err("the answer is shown for nothing");
        }
        let colour = |cell| match cell {
            _ if fields.second_colour.contains(&cell) => Colour::Second,
            _ if fields.third_colour.contains(&cell) => Colour::Third,
            _ => Colour::First,
        };
        let notes = fields
            .maybe
            .iter()
            .map(|&cell| (cell, Ink::Note(colour(cell))));
        let crosses = fields.ruled_out.iter().map(|&cell| (cell, Ink::RuledOut));
        // Collecting would bring in a sort for each.
        let (mut inks, mut wrong) = (BTreeMap::new(), BTreeSet::new());
        inks.extend(notes.chain(crosses));
        wrong.extend(fields.wrong);
        Ok(Saved {
            position: Position {
                inks,
                locked: fields.locked,
            },
            tally: Tally {
                wrong,
                hints: fields.hints,
                gave_up: fields.gave_up,
                stars: fields.stars,
            },
            hint: fields.hint,
            answer_shown: fields.answer_shown,
        })
    }
}
