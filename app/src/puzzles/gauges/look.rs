//! Each cell as a screen reader is given it. It is told what the eye can see, and never the answer.

use std::sync::Arc;

use game_core::Cell;
use game_core::basin::Ink;
use game_core::gauges::{Board, Clue, Game};

use super::words::clue::{self, Standing};
use crate::art::relief::words;
use crate::i18n::t;
use crate::play::tools;
use crate::widgets::grid::{Face, Look};

#[derive(Clone, PartialEq)]
pub struct GaugesLook {
    board: Arc<Board>,
    standing: Option<Standing>,
    ink: Option<Ink>,
    is_spring: bool,
    is_wet: bool,
    is_pinned: bool,
    is_revealed: bool,
    is_wrong: bool,
    is_hinted: bool,
    is_long: bool,
}

/// Every cell in reading order. Unless a name `is_long`, it has only what bears on the next move.
pub fn looks(game: &Game, is_long: bool) -> Vec<GaugesLook> {
    let (board, terrain) = (game.board(), game.board().terrain());
    let wet = Vec::from_iter(
        game.springs()
            .iter()
            .flat_map(|&spring| terrain.river(spring)),
    );
    let hinted = art::gauges::hinted(game);
    let (answer, wrong) = (game.revealed().unwrap_or_default(), game.wrong_springs());
    let look = |cell| GaugesLook {
        board: board.clone(),
        standing: board
            .setup()
            .clue_at(cell)
            .map(|clue| Standing::of(game, clue)),
        ink: game.ink(cell),
        is_spring: game.springs().contains(&cell),
        is_wet: wet.contains(&cell),
        is_pinned: game
            .pins()
            .iter()
            .any(|(_, clue)| clue.cell() == Some(cell)),
        is_revealed: answer.contains(&cell) && !game.springs().contains(&cell),
        is_wrong: wrong.contains(&cell),
        is_long,
        is_hinted: hinted.contains(&cell),
    };
    Cell::all(terrain.size()).map(look).collect()
}

impl GaugesLook {
    pub fn clue(&self) -> Option<Clue> {
        self.standing.as_ref().map(|standing| standing.clue)
    }

    pub fn is_spring(&self) -> bool {
        self.is_spring || self.is_revealed
    }

    pub fn is_noted(&self) -> bool {
        self.is_hinted || self.is_pinned || matches!(self.ink, Some(Ink::Note(_)))
    }

    /// The height and what stands out, for reading many cells at once.
    pub fn summary(&self, cell: Cell) -> String {
        let mut face = Face::default();
        face.say(words::Ground::of(self.board.terrain(), cell).brief());
        self.add_landmarks(cell, &mut face);
        face.name
    }

    fn add_landmarks(&self, cell: Cell, face: &mut Face) {
        let is_misty = self.board.setup().is_misty() && self.board.terrain().is_shore(cell);
        let landmarks = [
            self.clue().map(clue::kind),
            is_misty.then(|| t!(gauges_misty_shore)),
            self.is_spring.then(|| t!(gauges_spring)),
            self.ink.map(tools::words::name),
        ];
        landmarks
            .into_iter()
            .flatten()
            .for_each(|words| face.say(words));
    }
}

impl Look for GaugesLook {
    /// What changes comes first, and the ground, which never does, comes last.
    fn face(&self, cell: Cell) -> Face {
        let setup = self.board.setup();
        let mut face = Face::new(cell);
        face.selected = self.is_spring;
        self.add_landmarks(cell, &mut face);
        let state = [
            self.is_revealed.then(|| t!(map_answer)),
            self.is_wrong.then(|| t!(learn_wrong)),
            self.is_hinted.then(|| t!(map_hinted)),
            self.is_pinned.then(|| t!(gauges_pinned)),
        ];
        let (is_site, height) = (setup.is_site(cell), setup.terrain().height(cell));
        let facts = match self.is_long || height == 0 {
            true => [
                self.standing.as_ref().map(Standing::items),
                is_site.then(|| clue::feeds(setup, cell, 2)),
                (self.is_wet && !self.is_spring && self.standing.is_none()).then(|| t!(map_wet)),
                Some(words::Ground::of(setup.terrain(), cell).words()),
            ],
            false => [
                self.standing.as_ref().map(Standing::gist),
                (is_site && self.ink != Some(Ink::RuledOut))
                    .then(|| clue::feeds_in_brief(setup, cell)),
                None,
                Some(t!(learn_height, height)),
            ],
        };
        for words in state.into_iter().chain(facts).flatten() {
            face.say(words);
        }
        face
    }
}
