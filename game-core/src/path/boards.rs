use super::{Attempt, Board, Level, NameError};
use crate::basin::Locks;
use crate::link::{Link, LinkError};
use crate::puzzle::{Boards, Grade, Kind, Wish};
use crate::source::Source;
use crate::{Date, Job};

/// The first and the last level that stand for each grade.
const GRADED: [(u32, u32); 3] = [(11, 15), (20, 29), (50, 79)];

impl Level {
    /// The grade whose button may give this level.
    pub fn grade(self) -> Option<Grade> {
        let holds = |&(first, last): &(u32, u32)| (first..=last).contains(&self.number());
        GRADED.iter().position(holds).map(|at| Grade::ALL[at])
    }
}

impl Boards for Attempt {
    type Board = Board;
    type Code = Level;

    fn read_code(text: &str) -> Result<Level, LinkError> {
        Level::parse(text).map_err(|error| match error {
            NameError::Spelling => LinkError::Level,
            NameError::Number => LinkError::LevelNumber,
            NameError::Version => LinkError::LevelVersion,
        })
    }

    fn write_code(level: Level) -> String {
        level.name()
    }

    fn code(board: &Board) -> Option<Level> {
        Some(board.level())
    }

    fn grade(_: &Board) -> Option<Grade> {
        None
    }

    fn generate(level: Level) -> Job<Option<Board>> {
        Job::done(Some(Board::new(level)))
    }

    fn daily(date: Date) -> Job<Board> {
        Job::done(Board::daily(date))
    }

    fn search(wish: Wish, _: Option<Level>, _: Locks, entropy: u64) -> Job<Option<Level>> {
        let Wish::Grade(grade) = wish else {
            return Job::done(None);
        };
        let (first, last) = GRADED[grade as usize];
        let number = first + (entropy >> 32) as u32 % (last - first + 1);
        Job::done(Level::new(number, entropy as u32))
    }

    /// Practice goes on to the next level, and a day to the other days.
    fn after(source: &Source) -> Option<Link> {
        if let Some(date) = source.date() {
            return Some(Link::CalendarDay(date));
        }
        let level = Level::parse(source.code()?).ok()?;
        Some(Level::new(level.number() + 1, level.seed()).map_or(Link::Levels, Link::from))
    }
}

impl From<Level> for Link {
    /// The link that practises a level, without lives or score.
    fn from(level: Level) -> Link {
        Link::Play(Source::Code(Kind::Path, level.name()))
    }
}
