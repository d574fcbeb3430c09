//! Released names that [`session`](crate::session) has superseded. They keep working, and the app
//! uses none of them.

use std::sync::Arc;

use crate::Date;
use crate::basin::{self, Game, Lesson};
use crate::path::{self, Attempt, Level, Run};
use crate::puzzle::{Grade, Puzzle};
use crate::save::{LevelRecord, Moment, PlayError, Refresh, Store, Streak, name};
use crate::session::Session;

/// A Water Path board that is played without lives, and has no effect on runs or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathSlot {
    /// Any level.
    Practice(Level),
    /// The board of a day.
    Daily(Date),
}

impl PathSlot {
    fn board(self) -> path::Board {
        match self {
            PathSlot::Practice(level) => path::Board::new(level),
            PathSlot::Daily(date) => path::Board::daily(date),
        }
    }

    fn daily(self) -> Option<Date> {
        match self {
            PathSlot::Practice(_) => None,
            PathSlot::Daily(date) => Some(date),
        }
    }
}

/// The first results of one date's Basin and Water Path boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DailyDone {
    /// The stars for Daily Basin, if it was solved.
    pub basin: Option<u8>,
    /// The drops used on Daily Path, if it was won.
    pub path: Option<u32>,
}

/// Totals over all Basin boards, each counted once, and two daily streaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Easy boards solved.
    pub easy: u32,
    /// Medium boards solved.
    pub medium: u32,
    /// Hard boards solved.
    pub hard: u32,
    /// Boards with several answers solved.
    pub ungraded: u32,
    /// Boards that earned one, two and three stars.
    pub stars: [u32; 3],
    /// The streak of Daily Basin.
    pub basin_streak: Streak,
    /// The streak of Daily Path.
    pub path_streak: Streak,
}

/// Lends a bare game to code that takes a session.
fn in_session<P: Puzzle, T>(
    game: &mut P,
    daily: Option<Date>,
    work: impl FnOnce(&mut Session<P>) -> T,
) -> T {
    let blank = P::new(game.board().clone());
    let mut session = Session {
        game: std::mem::replace(game, blank),
        daily,
    };
    let result = work(&mut session);
    *game = session.game;
    result
}

impl Store {
    /// [`Store::open`] for Basin.
    pub fn basin(&self, board: Arc<basin::Board>) -> Game {
        let mut game = Game::new(board);
        self.refresh_basin(&mut game);
        game
    }

    /// [`Store::open`] for a Daily Basin.
    pub fn open_daily_basin(&mut self, board: Arc<basin::Board>, date: Date, now: Moment) -> Game {
        self.open(board, Some(date), now).game
    }

    /// [`Store::play`] for Basin.
    pub fn play_basin(
        &mut self,
        game: &mut Game,
        action: basin::Action,
        daily: Option<Date>,
        now: Moment,
    ) -> Result<basin::Outcome, basin::Refusal> {
        in_session(game, daily, |session| self.play(session, action, now))
    }

    /// [`Store::refresh`] for Basin.
    pub fn refresh_basin(&self, game: &mut Game) -> Refresh {
        in_session(game, None, |session| self.refresh(session))
    }

    /// [`Store::lesson_solved`] for Basin.
    pub fn lesson_done(&self, lesson: Lesson) -> bool {
        self.lesson_solved(Game::KIND, lesson.number())
    }

    /// [`Store::open`] for Water Path, without counting a daily board as begun.
    pub fn attempt(&self, slot: PathSlot) -> Attempt {
        let mut attempt = Attempt::new(slot.board());
        self.refresh_attempt(slot, &mut attempt);
        attempt
    }

    /// [`Store::open`] for a Daily Path.
    pub fn open_daily_path(&mut self, date: Date, now: Moment) -> Attempt {
        self.open(path::Board::daily(date), Some(date), now).game
    }

    /// [`Store::play`] for Water Path.
    pub fn play_attempt(
        &mut self,
        slot: PathSlot,
        attempt: &mut Attempt,
        action: path::Action,
        now: Moment,
    ) -> Result<path::Outcome, PlayError> {
        let played = in_session(attempt, slot.daily(), |session| {
            self.play(session, action, now)
        });
        played.map_err(|refusal| match refusal {
            path::Refusal::Guarded => PlayError::Guarded,
            refusal => PlayError::Refused(refusal),
        })
    }

    /// [`Store::refresh`] for Water Path.
    pub fn refresh_attempt(&self, slot: PathSlot, attempt: &mut Attempt) -> Refresh {
        in_session(attempt, slot.daily(), |session| self.refresh(session))
    }

    /// [`Store::replay`] for Water Path, even on a board that has not been won.
    pub fn replay_attempt(&mut self, slot: PathSlot, now: Moment) -> Attempt {
        let mut session = Session {
            game: Attempt::new(slot.board()),
            daily: slot.daily(),
        };
        let (_, known) = self.catch_up(&mut session);
        self.clear(&mut session, known, now);
        session.game
    }

    /// [`Store::resume_run`] for the run with this seed.
    pub fn switch_run(&mut self, seed: u32, now: Moment) -> Option<Run> {
        let mut runs = self.run().into_iter().chain(self.other_runs());
        self.resume_run(&runs.find(|run| run.seed() == seed)?, now)
    }

    /// Every [`Store::level_page`] at once.
    pub fn levels(&self) -> Vec<LevelRecord> {
        let names = self.names(name::LEVELS);
        let mut numbers: Vec<u32> = names.iter().flat_map(|level| name::number(level)).collect();
        numbers.sort_unstable();
        self.level_records(numbers)
    }

    /// [`Store::day`] for Basin and Water Path.
    pub fn daily_done(&self, date: Date) -> DailyDone {
        let finish = |kind| self.day(kind, date).solved().map(|solved| solved.finish);
        DailyDone {
            basin: finish(Game::KIND).and_then(|finish| finish.stars),
            path: finish(Attempt::KIND).and_then(|finish| finish.drops),
        }
    }

    /// [`Store::totals`] for Basin, and [`Store::streak`] for it and Water Path.
    pub fn stats(&self, now: Moment) -> Stats {
        let totals = self.totals(Game::KIND);
        let [easy, medium, hard] = Grade::ALL.map(|grade| totals.grade(Some(grade)).solved);
        Stats {
            easy,
            medium,
            hard,
            ungraded: totals.grade(None).solved,
            stars: totals.stars,
            basin_streak: self.streak(Game::KIND, now),
            path_streak: self.streak(Attempt::KIND, now),
        }
    }
}
