use std::fmt;

use super::Island;
use crate::gauges::Game;
use crate::puzzle::Puzzle;
use crate::save::Store;

/// One board of the Atlas, by its island and its place there. It displays as `sicily-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stop {
    island: Island,
    place: u8,
}

impl Stop {
    /// How many boards an island has.
    pub const PER_ISLAND: usize = 3;

    /// Where the journey begins.
    pub const FIRST: Stop = Stop::new(Island::ALL[0], 1);

    pub(super) const fn new(island: Island, place: u8) -> Stop {
        Stop { island, place }
    }

    /// Every stop, in the order of the journey.
    pub fn all() -> impl Iterator<Item = Stop> {
        Island::ALL.into_iter().flat_map(Island::stops)
    }

    /// Reads a name as it is displayed, in any letter case.
    pub fn parse(name: &str) -> Option<Stop> {
        Stop::all().find(|stop| stop.to_string().eq_ignore_ascii_case(name))
    }

    /// The island that it is on.
    pub const fn island(self) -> Island {
        self.island
    }

    /// Its place on the island, from 1.
    pub const fn place(self) -> u8 {
        self.place
    }

    /// The stop that follows it.
    pub fn next(self) -> Option<Stop> {
        Stop::all().find(|&stop| stop > self)
    }

    /// The stars of its result, if it has been solved.
    pub fn stars(self, store: &Store) -> Option<u8> {
        store
            .board_result(Game::KIND, &self.save_id())?
            .finish
            .stars
    }

    /// The stop to play next: the one after the furthest that is solved, and then any that was
    /// skipped. There is none once all are solved.
    pub fn suggested(store: &Store) -> Option<Stop> {
        let is_solved = |stop: &Stop| stop.stars(store).is_some();
        let onward = Stop::all().filter(is_solved).max().and_then(Stop::next);
        onward.or_else(|| Stop::all().find(|stop| !is_solved(stop)))
    }

    /// What its progress is kept under, among the Gauges boards.
    pub(crate) fn save_id(self) -> String {
        format!("atlas-{self}")
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.island.key(), self.place)
    }
}
