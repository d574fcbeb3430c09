use std::sync::Arc;

use super::{Axis, Board, Config, Game, Lesson, Locks, Walls};
use crate::link::{Link, LinkError};
use crate::puzzle::{Boards, Grade, Wish};
use crate::source::Source;
use crate::{Date, Job};

impl Boards for Game {
    type Board = Arc<Board>;
    type Code = Config;

    const LESSONS: u8 = Lesson::ALL.len() as u8;

    fn read_code(text: &str) -> Result<Config, LinkError> {
        match text {
            "" => Err(LinkError::NoCode),
            _ => Ok(Config::from_code(text)?),
        }
    }

    fn write_code(config: Config) -> String {
        config.code()
    }

    fn code(board: &Arc<Board>) -> Option<Config> {
        board.config()
    }

    fn grade(board: &Arc<Board>) -> Option<Grade> {
        board.grade()
    }

    fn generate(config: Config) -> Job<Option<Arc<Board>>> {
        Board::generate(config).map(|board| Some(Arc::new(board)))
    }

    fn daily(date: Date) -> Job<Arc<Board>> {
        Board::daily(date).map(Arc::new)
    }

    fn lesson(number: u8) -> Option<Arc<Board>> {
        Some(Arc::new(Lesson::new(number)?.board()))
    }

    fn search(wish: Wish, from: Option<Config>, locks: Locks, entropy: u64) -> Job<Option<Config>> {
        let any = Config::new(7, 2, Walls::NONE, 2, 5, 0).expect("the settings are in range");
        let config = from.unwrap_or(any);
        match wish {
            Wish::Grade(Grade::Easy) if from.is_none() => {
                Board::first_visit(entropy).map(|board| board.config())
            }
            Wish::Grade(grade) => {
                Board::search(grade, config, locks, entropy).map(|board| board?.config())
            }
            Wish::Random => Job::done(Some(config.reroll(locks, entropy))),
            Wish::Setting(axis, value) => Job::done(config.with(axis, value).ok()),
            Wish::Mist(_) => Job::done(None),
        }
    }

    /// A board of its grade if the locks allow one, and otherwise its settings on new terrain.
    fn search_like(board: &Arc<Board>, locks: Locks, entropy: u64) -> Job<Option<Config>> {
        let from = board.config();
        let reseeded = from.and_then(|config| config.with(Axis::Seed, entropy as u32).ok());
        let wish = board.grade().map_or(Wish::Random, Wish::Grade);
        match (wish, reseeded) {
            (Wish::Random, Some(_)) => Job::done(reseeded),
            _ => Game::search(wish, from, locks, entropy).map(move |found| found.or(reseeded)),
        }
    }

    /// The lessons lead on to the Atlas.
    fn after(source: &Source) -> Option<Link> {
        source.lesson().map(|_| Link::Atlas)
    }
}
