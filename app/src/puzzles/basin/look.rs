//! What is on the board, for the eye and for the ear. Neither is told the answer.

use std::sync::Arc;

use game_core::Cell;
use game_core::basin::{Board, Game, Ink};

use crate::art::relief::words;
use crate::i18n::t;
use crate::play::tools;
use crate::widgets::grid::{Face, Look};

/// One cell, as a screen reader is given it.
#[derive(Clone, PartialEq)]
pub struct BasinLook {
    board: Arc<Board>,
    pub is_gold: bool,
    ink: Option<Ink>,
    /// Its number, if it is a spring that has been found.
    spring: Option<u8>,
    /// Wetted by a spring that has been found.
    is_wet: bool,
    is_previewed: bool,
    is_wrong: bool,
    /// The gold cell that was asked about, if this drains to it.
    feeds: Option<Cell>,
    is_revealed: bool,
    is_hinted: bool,
    is_armed: bool,
}

/// Every cell in reading order, saying what the map shows.
pub fn looks(game: &Game, armed: Option<Cell>) -> Vec<BasinLook> {
    let (marks, terrain) = (art::basin::marks(game), game.board().terrain());
    let bare = |cell| BasinLook {
        board: game.board().clone(),
        is_gold: game.board().is_gold(cell),
        ink: game.ink(cell),
        spring: None,
        is_wet: false,
        is_previewed: false,
        is_wrong: false,
        feeds: None,
        is_revealed: false,
        is_hinted: false,
        is_armed: armed == Some(cell),
    };
    let mut looks = Vec::from_iter(Cell::all(terrain.size()).map(bare));
    let mut flag = |cells: &[Cell], set: &dyn Fn(&mut BasinLook)| {
        for cell in cells {
            set(&mut looks[cell.index(terrain.size())]);
        }
    };
    for (number, &spring) in (1..).zip(&marks.springs) {
        flag(&terrain.river(spring), &|look| look.is_wet = true);
        flag(&[spring], &|look| look.spring = Some(number));
    }
    if let Some(source) = marks.preview {
        flag(&terrain.river(source), &|look| look.is_previewed = true);
    }
    flag(&marks.shaded, &|look| look.feeds = marks.outlet);
    flag(marks.outlet.as_slice(), &|look| look.feeds = None);
    flag(&marks.wrong, &|look| look.is_wrong = true);
    flag(&marks.hinted, &|look| look.is_hinted = true);
    flag(&marks.answers, &|look| look.is_revealed = true);
    looks
}

impl BasinLook {
    pub fn is_spring(&self) -> bool {
        self.spring.is_some() || self.is_revealed
    }

    pub fn is_noted(&self) -> bool {
        self.ink.is_some() || self.is_hinted || self.feeds.is_some()
    }

    /// The height and what stands out, for reading many cells at once.
    pub fn summary(&self, cell: Cell) -> String {
        let mut face = Face::default();
        face.say(words::Ground::of(self.board.terrain(), cell).brief());
        self.add_landmarks(cell, &mut face);
        face.name
    }

    fn add_landmarks(&self, cell: Cell, face: &mut Face) {
        let landmarks = [
            self.board
                .terrain()
                .is_shore(cell)
                .then(|| words::shore(self.is_gold)),
            self.ink.map(tools::words::name),
            self.spring.map(|number| t!(map_spring, number)),
        ];
        landmarks
            .into_iter()
            .flatten()
            .for_each(|words| face.say(words));
    }
}

impl Look for BasinLook {
    fn face(&self, cell: Cell) -> Face {
        let mut face = Face::new(cell);
        face.selected = self.spring.is_some();
        face.say(words::Ground::of(self.board.terrain(), cell).words());
        self.add_landmarks(cell, &mut face);
        let passing = [
            (self.is_wet && self.spring.is_none()).then(|| t!(map_wet)),
            (self.is_previewed && !self.is_wrong).then(|| t!(basin_previewed)),
            self.is_wrong.then(|| t!(map_wrongly_wet)),
            self.feeds.map(|gold| t!(basin_feeds, gold)),
            self.is_revealed.then(|| t!(map_answer)),
            self.is_hinted.then(|| t!(map_hinted)),
            self.is_armed.then(|| t!(basin_chosen)),
        ];
        passing
            .into_iter()
            .flatten()
            .for_each(|words| face.say(words));
        face
    }
}
