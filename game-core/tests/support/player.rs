//! Opening and solving the board of any puzzle through a store, as the app does.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Mutex;

use game_core::puzzle::{Kind, Puzzle};
use game_core::save::{Moment, Store};
use game_core::session::Session;
use game_core::source::Source;
use game_core::{Cell, basin, gauges, path, villages};

/// A puzzle that a test can play without knowing which it is.
pub trait Player: Puzzle<Refusal: Debug, Saved: Debug> {
    /// A move towards the best solve, on a board that is not over.
    fn good_move(&self) -> Self::Action;

    /// A move on a cell that `pick` chooses, which may be wrong or refused.
    fn any_move(&self, pick: u8) -> Self::Action;

    /// The cells that the player has put something on.
    fn work(&self) -> Vec<Cell>;
}

fn picked(size: u8, pick: u8) -> Cell {
    Cell::new(pick / size % size, pick % size)
}

/// A cell that is in one list and not in the other.
fn odd_one(one: &[Cell], other: &[Cell]) -> Cell {
    let mut all = one.iter().chain(other);
    *all.find(|cell| one.contains(cell) != other.contains(cell))
        .expect("the board is not over")
}

impl Player for basin::Game {
    fn good_move(&self) -> basin::Action {
        let mut shown = self.clone();
        _ = shown.apply(basin::Action::GiveUp);
        basin::Action::Tap(odd_one(shown.revealed().unwrap(), self.locked()))
    }

    fn any_move(&self, pick: u8) -> basin::Action {
        let cell = picked(self.board().size(), pick / 2);
        match pick % 2 {
            0 => basin::Action::Tap(cell),
            _ => basin::Action::Mark(cell, basin::Mark::RuledOut),
        }
    }

    fn work(&self) -> Vec<Cell> {
        let marks = self.inks().map(|(cell, _)| cell);
        marks.chain(self.locked().iter().copied()).collect()
    }
}

impl Player for gauges::Game {
    fn good_move(&self) -> gauges::Action {
        gauges::Action::Choose(odd_one(self.springs(), self.board().springs()))
    }

    fn any_move(&self, pick: u8) -> gauges::Action {
        let cell = picked(self.board().terrain().size(), pick / 2);
        match pick % 2 {
            0 => gauges::Action::Choose(cell),
            _ => gauges::Action::Write(cell, basin::Ink::RuledOut),
        }
    }

    fn work(&self) -> Vec<Cell> {
        let is_used = |cell: &Cell| self.ink(*cell).is_some() || self.springs().contains(cell);
        let cells = Cell::all(self.board().terrain().size());
        cells.filter(is_used).collect()
    }
}

impl Player for villages::Game {
    /// It digs before it fills, so a stray trench makes for a solve above par on the way.
    fn good_move(&self) -> villages::Action {
        villages::Action::Toggle(odd_one(&self.board().par_network(), &self.dug()))
    }

    fn any_move(&self, pick: u8) -> villages::Action {
        match pick % 8 {
            0 => villages::Action::Finish,
            _ => villages::Action::Toggle(picked(self.board().setup().size(), pick)),
        }
    }

    fn work(&self) -> Vec<Cell> {
        self.dug()
    }
}

impl Player for path::Attempt {
    fn good_move(&self) -> path::Action {
        super::path::Move::Advance.on(self)
    }

    fn any_move(&self, pick: u8) -> path::Action {
        path::Action::Stroke(game_core::Side::ALL[usize::from(pick % 4)])
    }

    fn work(&self) -> Vec<Cell> {
        self.path().to_vec()
    }
}

/// The board of `source` if it has one, which is made once for all tests.
pub fn try_board_of<P: Puzzle>(source: &Source) -> Option<P::Board> {
    static MADE: Mutex<BTreeMap<String, Box<dyn Any + Send>>> = Mutex::new(BTreeMap::new());
    let query = source.alone().query();
    if let Some(board) = MADE.lock().unwrap().get(&query) {
        return board.downcast_ref().cloned();
    }
    let board = source.board::<P>().finish().ok()?;
    MADE.lock().unwrap().insert(query, Box::new(board.clone()));
    Some(board)
}

pub fn board_of<P: Puzzle>(source: &Source) -> P::Board {
    try_board_of::<P>(source).unwrap()
}

pub fn source(query: &str) -> Source {
    let link = game_core::link::Link::parse(query).unwrap();
    link.source().unwrap()
}

/// A handmade board of Basin, Gauges or Villages.
pub fn handmade(kind: Kind) -> Source {
    let mut all = include_str!("../data/made-links.txt").lines().map(source);
    all.find(|source| source.kind() == kind).unwrap()
}

pub fn open<P: Puzzle>(store: &mut Store, source: &Source, now: Moment) -> Session<P> {
    let session = store.open::<P>(board_of::<P>(source), source.date(), now);
    session.opened_from(source)
}

/// Makes up to `most` good moves.
pub fn advance<P: Player>(store: &mut Store, session: &mut Session<P>, most: usize, now: Moment) {
    for _ in 0..most {
        store.refresh(session);
        if session.game().is_over() {
            return;
        }
        let action = session.game().good_move();
        store.play(session, action, now).unwrap();
    }
}

/// Plays on until the board is over.
pub fn solve<P: Player>(store: &mut Store, session: &mut Session<P>, now: Moment) {
    advance(store, session, 1000, now);
    assert!(session.game().is_over());
}

/// Opens a board and solves it.
pub fn solved<P: Player>(store: &mut Store, source: &Source, now: Moment) -> Session<P> {
    let mut session = open(store, source, now);
    solve(store, &mut session, now);
    session
}
