//! A board of any puzzle, as pictures and words.

use art::relief::Key;
use art::{Drawn, Scene, Style, View};
use game_core::puzzle::{BoardId, Grade, Kind};
use game_core::source::{NoBoard, Source};
use game_core::{Job, with_puzzle};

use crate::art::key_name;
use crate::i18n::t;
use crate::play::{panel, words};

/// Each swatch, and what it means.
pub type Legend = Vec<(String, String)>;

pub fn map_legend(keys: &[Key]) -> Legend {
    // Paper has no gold.
    let name = |key| match key {
        Key::Gold => t!(pack_key_wet),
        _ => key_name(key),
    };
    keys.iter()
        .map(|&key| (key.swatch(Style::Paper), name(key)))
        .collect()
}

/// What a puzzle says on paper.
pub trait Printed: Drawn {
    /// All of them, in three lines.
    fn rules() -> String;

    fn legend() -> Legend;

    /// What this board asks for, in a few words.
    fn goal(board: &Self::Board) -> String;

    fn answer_words(board: &Self::Board) -> String;
}

#[derive(Clone, PartialEq)]
pub struct Sketch {
    pub source: Source,
    pub id: BoardId,
    pub grade: Option<Grade>,
    /// What a set says of it.
    pub caption: String,
    pub goal: String,
    pub answer: String,
    pub blank: Scene,
    pub solved: Scene,
}

impl Sketch {
    pub fn of<P: Printed>(source: &Source, board: &P::Board) -> Sketch {
        Sketch {
            source: source.alone().clone(),
            id: P::new(board.clone()).id(),
            grade: P::grade(board),
            caption: words::sets::caption_on_paper(source),
            goal: P::goal(board),
            answer: P::answer_words(board),
            blank: P::new(board.clone()).scene(View::default()),
            solved: P::answer(board),
        }
    }

    pub fn open(source: Source) -> Job<Result<Sketch, NoBoard>> {
        with_puzzle!(source.kind(), P => {
            source.board::<P>().map(move |board| Ok(Sketch::of::<P>(&source, &board?)))
        })
    }

    pub fn kind(&self) -> Kind {
        self.source.kind()
    }

    /// "Villages · Easy".
    pub fn name(&self) -> String {
        self.graded(words::title_of(&self.source))
    }

    pub fn graded(&self, name: String) -> String {
        match self.grade {
            Some(grade) => t!(pack_graded, name, grade = panel::words::grade(grade)),
            None => name,
        }
    }
}
