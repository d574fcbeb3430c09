//! How a Basin cell looks and sounds. It knows only what a sighted player sees.

use game_core::basin::{Board, Game, Mark};
use game_core::{Cell, Side};

use crate::grid::{Face, Look};
use crate::words::basin_cells as words;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct BasinLook {
    /// 0 for sea.
    pub height: u16,
    drains: [bool; 4],
    is_shore: bool,
    pub is_gold: bool,
    /// Wetted by a spring that has been found.
    is_wet: bool,
    is_previewed: bool,
    is_source: bool,
    is_wrong: bool,
    /// Its number, if it is a spring that has been found.
    spring: Option<u8>,
    is_revealed: bool,
    mark: Option<Mark>,
    is_hinted: bool,
}

/// The cells before any move.
pub fn terrain(board: &Board) -> Vec<BasinLook> {
    let look = |cell| {
        let mut drains = [false; 4];
        board
            .drains(cell)
            .for_each(|side| drains[side as usize] = true);
        BasinLook {
            height: board.height(cell),
            drains,
            is_shore: board.is_shore(cell),
            is_gold: board.is_gold(cell),
            ..BasinLook::default()
        }
    };
    Cell::all(board.size()).map(look).collect()
}

/// The cells now, given the [`terrain`] of the game's board.
pub fn looks(game: &Game, mut looks: Vec<BasinLook>) -> Vec<BasinLook> {
    let (board, size) = (game.board(), game.board().size());
    for (cell, look) in Cell::all(size).zip(&mut looks) {
        look.mark = game.mark(cell);
    }
    let mut flag = |cells: &[Cell], set: &dyn Fn(&mut BasinLook)| {
        cells
            .iter()
            .for_each(|cell| set(&mut looks[cell.index(size)]));
    };
    for (number, &spring) in (1..).zip(game.locked()) {
        flag(&board.river(spring), &|look| look.is_wet = true);
        flag(&[spring], &|look| look.spring = Some(number));
    }
    if let Some(preview) = game.preview() {
        flag(&preview.river, &|look| look.is_previewed = true);
        flag(&preview.wrong, &|look| look.is_wrong = true);
        flag(&[preview.source], &|look| look.is_source = true);
    }
    if let Some(hint) = game.hint() {
        flag(&hint.cells, &|look| look.is_hinted = true);
    }
    flag(game.revealed().unwrap_or_default(), &|look| {
        look.is_revealed = look.spring.is_none()
    });
    looks
}

impl BasinLook {
    pub fn is_spring(&self) -> bool {
        self.spring.is_some() || self.is_revealed
    }

    pub fn is_noted(&self) -> bool {
        self.mark.is_some() || self.is_hinted
    }

    /// The height and what stands out, for reading many cells at once.
    pub fn summary(&self) -> String {
        if self.height == 0 {
            return words::SEA.to_owned();
        }
        let mut face = Face {
            name: self.height.to_string(),
            ..Face::default()
        };
        self.add_landmarks(&mut face);
        face.name
    }

    fn add_landmarks(&self, face: &mut Face) {
        face.add(self.is_gold, words::GOLD, "gold");
        face.add(self.is_shore && !self.is_gold, words::SHORE, "");
        face.add(
            self.mark == Some(Mark::RuledOut),
            words::RULED_OUT,
            "ruled-out",
        );
        face.add(self.mark == Some(Mark::Maybe), words::MAYBE, "maybe");
        if let Some(number) = self.spring {
            face.add(
                true,
                &words::spring(number),
                &format!("spring spring-{number}"),
            );
        }
    }
}

impl Look for BasinLook {
    fn face(&self, cell: Cell) -> Face {
        if self.height == 0 {
            let mut face = Face::new(cell, "", false);
            face.add(true, words::SEA, "sea");
            return face;
        }
        let mut face = Face::new(cell, &self.height.to_string(), self.spring.is_some());
        let mut sides = Side::ALL
            .into_iter()
            .filter(|&side| self.drains[side as usize]);
        face.add(true, &words::height(self.height), "");
        face.add(true, &words::drains(&mut sides), "");
        self.add_landmarks(&mut face);
        face.add(self.is_wet && self.spring.is_none(), words::WET, "wet");
        face.add(self.is_previewed && !self.is_wrong, words::PREVIEWED, "");
        face.add(self.is_source, "", "source");
        face.add(self.is_wrong, words::WRONGLY_WET, "wrong");
        face.add(self.is_revealed, words::ANSWER, "answer");
        face.add(self.is_hinted, words::HINTED, "hinted");
        face
    }
}
