//! The two ways to play a board, behind one face.

use game_core::link::Link;
use game_core::path::{Action, Attempt, Outcome, Run};
use game_core::save::{Moment, PathSlot, PlayError, Refresh, Store};

use crate::words::path as words;

#[derive(Clone)]
pub enum Session {
    Run(Run),
    /// A practice or daily board.
    Slot(PathSlot, Attempt),
}

impl Session {
    pub fn attempt(&self) -> &Attempt {
        match self {
            Session::Run(run) => run.attempt(),
            Session::Slot(_, attempt) => attempt,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        match self {
            Session::Run(run) => Some(run),
            Session::Slot(..) => None,
        }
    }

    pub fn play(
        &mut self,
        store: &mut Store,
        action: Action,
        now: Moment,
    ) -> Result<Outcome, PlayError> {
        match self {
            Session::Run(run) => store.play_run(run, action, now),
            Session::Slot(slot, attempt) => store.play_attempt(*slot, attempt, action, now),
        }
    }

    pub fn refresh(&mut self, store: &Store) -> Refresh {
        match self {
            Session::Run(run) => store.refresh_run(run),
            Session::Slot(slot, attempt) => store.refresh_attempt(*slot, attempt),
        }
    }

    /// Whether `action` would cost a life.
    pub fn costs_a_life(&self, action: Action) -> bool {
        self.run().is_some_and(|run| {
            let mut trial = run.clone();
            trial.apply(action).is_ok() && trial.lives() < run.lives()
        })
    }

    pub fn title(&self) -> String {
        let level = self.attempt().board().level();
        match self {
            Session::Run(run) if run.is_strict() => words::strict_title(level),
            Session::Run(_) => words::level_title(level),
            Session::Slot(PathSlot::Practice(_), _) => words::practice_title(level),
            Session::Slot(PathSlot::Daily(date), _) => words::daily_title(*date),
        }
    }

    /// A result with no spoiler, and the link at which someone else can play this board.
    pub fn to_share(&self) -> (String, Link) {
        let level = self.attempt().board().level();
        let (title, link) = match self {
            Session::Run(run) if run.is_over() => {
                return (words::shared_run(run), Link::Practice(level));
            }
            Session::Slot(PathSlot::Daily(date), _) => (self.title(), Link::DailyPath(Some(*date))),
            _ => (words::board_name(level), Link::Practice(level)),
        };
        (words::shared_result(&title, self.attempt()), link)
    }
}
