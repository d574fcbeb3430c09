use std::sync::Arc;

use super::{Board, Code, Config, Game};
use crate::basin::Locks;
use crate::link::LinkError;
use crate::puzzle::{Boards, Grade, Wish};
use crate::{Date, Job};

impl Boards for Game {
    type Board = Arc<Board>;
    type Code = Code;

    fn read_code(text: &str) -> Result<Code, LinkError> {
        Ok(text.parse()?)
    }

    fn write_code(code: Code) -> String {
        code.to_string()
    }

    fn code(board: &Arc<Board>) -> Option<Code> {
        board.code()
    }

    fn grade(board: &Arc<Board>) -> Option<Grade> {
        board.grade()
    }

    fn generate(code: Code) -> Job<Option<Arc<Board>>> {
        Board::open(code).map(|board| board.map(Arc::new))
    }

    fn daily(date: Date) -> Job<Arc<Board>> {
        Board::daily(date).map(Arc::new)
    }

    fn search(wish: Wish, from: Option<Code>, locks: Locks, entropy: u64) -> Job<Option<Code>> {
        let from = from.map(Code::config).unwrap_or_default();
        let search = match wish {
            Wish::Grade(grade) => Board::search(from.with_grade(grade), locks, entropy),
            Wish::Random => Board::random(from, locks, entropy),
            Wish::Mist(mist) => nearest(from.with_mist(mist)),
            Wish::Setting(axis, value) => match from.with(axis, value) {
                Ok(config) => nearest(config),
                Err(_) => Job::done(None),
            },
        };
        search.map(|board| board?.code())
    }

    /// A board of its grade and weather.
    fn search_like(board: &Arc<Board>, locks: Locks, entropy: u64) -> Job<Option<Code>> {
        let like = Config::default()
            .with_grade(board.grade().unwrap_or(Grade::Medium))
            .with_mist(board.setup().is_misty());
        let from = board.code().map_or(like, Code::config);
        Job::new(async move {
            for locks in [locks, Locks::default()] {
                if let Some(board) = Board::search(from, locks, entropy).joined().await {
                    return board.code();
                }
            }
            None
        })
    }
}

/// The board of these settings, at their grade or else the hardest that they can reach below it.
fn nearest(config: Config) -> Job<Option<Board>> {
    Job::new(async move {
        for &grade in Grade::ALL[..=config.grade() as usize].iter().rev() {
            let board = Board::generate(config.with_grade(grade)).joined().await;
            if board.is_some() {
                return board;
            }
        }
        None
    })
}
