use std::sync::Arc;

use super::{Board, Config, Game, Lesson};
use crate::basin::Locks;
use crate::link::{Link, LinkError};
use crate::puzzle::{Boards, Grade, Wish};
use crate::source::Source;
use crate::{Date, Job};

impl Boards for Game {
    type Board = Arc<Board>;
    type Code = Config;

    const LESSONS: u8 = Lesson::ALL.len() as u8;

    fn read_code(text: &str) -> Result<Config, LinkError> {
        Ok(Config::from_code(text)?)
    }

    fn write_code(config: Config) -> String {
        config.code()
    }

    fn code(board: &Arc<Board>) -> Option<Config> {
        board.config()
    }

    fn grade(board: &Arc<Board>) -> Option<Grade> {
        board.config().map(Config::grade)
    }

    fn generate(config: Config) -> Job<Option<Arc<Board>>> {
        Board::generate(config).map(|board| Some(Arc::new(board)))
    }

    fn daily(date: Date) -> Job<Arc<Board>> {
        Board::generate(Config::daily(date)).map(Arc::new)
    }

    fn lesson(number: u8) -> Option<Arc<Board>> {
        Some(Arc::new(Lesson::new(number)?.board()))
    }

    /// Every seed gives a board of every grade.
    fn search(wish: Wish, _: Option<Config>, _: Locks, entropy: u64) -> Job<Option<Config>> {
        Job::done(match wish {
            Wish::Grade(grade) => Some(Config::new(grade, entropy as u32)),
            _ => None,
        })
    }

    /// The last lessons are as hard as a Medium board.
    fn after(source: &Source) -> Option<Link> {
        let medium = Link::Fresh(source.kind(), Grade::Medium);
        source.lesson().map(|_| medium)
    }
}
