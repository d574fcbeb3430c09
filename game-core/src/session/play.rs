//! Opening a board, and playing it: catch up, apply, save.

use crate::Date;
use crate::puzzle::{BoardId, Finish, Puzzle};
use crate::save::record::board::{BoardLog, BoardRecord, LessonRecord};
use crate::save::record::solve::Solve;
use crate::save::{Moment, Refresh, Store, name};

/// A game that is being played through a [`Store`].
#[derive(Clone, Debug, PartialEq)]
pub struct Session<P> {
    pub(crate) game: P,
    pub(crate) daily: Option<Date>,
}

impl<P: Puzzle> Session<P> {
    /// The game as it stands.
    pub fn game(&self) -> &P {
        &self.game
    }

    /// The date whose daily board this is, if it was opened as one.
    pub fn daily(&self) -> Option<Date> {
        self.daily
    }

    /// The name of the board's record, if it has one.
    pub(super) fn record_name(&self) -> Option<String> {
        match self.game.id() {
            BoardId::Code(code) => Some(name::board(P::KIND, &code, self.daily)),
            BoardId::Lesson(_) | BoardId::Unsaved => None,
        }
    }

    pub(super) fn blank(&self) -> P::Saved {
        P::new(self.game.board().clone()).save()
    }
}

impl Store {
    /// A game on `board` with its saved progress. As the board of `daily` it counts as begun, and
    /// as done if it was already solved through its code.
    pub fn open<P: Puzzle>(
        &mut self,
        board: P::Board,
        daily: Option<Date>,
        now: Moment,
    ) -> Session<P> {
        let mut session = Session {
            game: P::new(board),
            daily,
        };
        let (_, log) = self.catch_up(&mut session);
        if let Some(date) = daily {
            self.record_day(P::KIND, date, log.first, now);
        }
        session
    }

    /// Catches up with what other tabs have saved.
    pub fn refresh<P: Puzzle>(&self, session: &mut Session<P>) -> Refresh {
        self.catch_up(session).0
    }

    /// Catches up, plays `action`, and saves the game and any result.
    pub fn play<P: Puzzle>(
        &mut self,
        session: &mut Session<P>,
        action: P::Action,
        now: Moment,
    ) -> Result<P::Outcome, P::Refusal> {
        let (_, known) = self.catch_up(session);
        if let Some(refusal) = P::spoiler(&action)
            && self.is_at_stake(P::KIND, &session.game.id())
        {
            return Err(refusal);
        }
        let (before, finish) = (session.game.save(), session.game.finish());
        let outcome = session.game.apply(action)?;
        if session.game.save() != before {
            let log = self.log_of(session, finish, known, now);
            self.keep(session, known, log, now);
        }
        Ok(outcome)
    }

    /// Clears a board that has been solved, to play it again. Its results stay. An unsolved board
    /// is left as it is, since the help taken on it still counts.
    pub fn replay<P: Puzzle>(&mut self, session: &mut Session<P>, now: Moment) {
        let (_, known) = self.catch_up(session);
        if known.first.is_some() || session.game.finish().is_some() {
            self.clear(session, known, now);
        }
    }

    pub(crate) fn clear<P: Puzzle>(
        &mut self,
        session: &mut Session<P>,
        known: BoardLog,
        now: Moment,
    ) {
        let (board, played, blank) = (
            session.game.board().clone(),
            session.game.save(),
            session.blank(),
        );
        let log = self.log_of(session, None, known, now);
        // A puzzle that keeps its first stars and counts in the game keeps them through this too.
        let first = log
            .first
            .filter(|_| session.record_name().is_some())
            .map(|_| &played);
        let cleared = P::restore(board.clone(), &P::merge(&blank, &blank, first));
        session.game = cleared.unwrap_or_else(|| P::new(board));
        if session.game.save() != played {
            self.keep(session, known, log, now);
        }
    }

    /// Brings the game up to its record, and gives the rest of that record.
    pub(crate) fn catch_up<P: Puzzle>(&self, session: &mut Session<P>) -> (Refresh, BoardLog) {
        let unsaved = (Refresh::Unchanged, BoardLog::default());
        let Some(name) = session.record_name() else {
            return unsaved;
        };
        let Some(BoardRecord::<P> { game: saved, log }) = self.get(&name) else {
            return unsaved;
        };
        let own = session.game.save();
        if saved == own {
            return (Refresh::Unchanged, log);
        }
        match P::restore(session.game.board().clone(), &saved) {
            // A merge may hold more than the board can, and restoring leaves that out.
            Some(newer) if newer.save() == own => (Refresh::Unchanged, log),
            Some(newer) => {
                session.game = newer;
                (Refresh::Updated, log)
            }
            None => {
                self.reject(&name);
                unsaved
            }
        }
    }

    /// `log`, brought up to the game as it stands after a move. `before` was its finish until then.
    fn log_of<P: Puzzle>(
        &self,
        session: &Session<P>,
        before: Option<Finish>,
        mut log: BoardLog,
        now: Moment,
    ) -> BoardLog {
        log.stamp = now.after(log.stamp);
        // A move with the timer off would make the time too short.
        log.spent = log.spent.filter(|_| self.settings().timer);
        match (before, session.game.finish()) {
            (Some(before), Some(finish)) => log.improve(before, finish, now),
            (None, Some(finish)) => log.add(Solve::new(finish, now, log.spent)),
            (_, None) => {}
        }
        log
    }

    fn keep<P: Puzzle>(
        &mut self,
        session: &Session<P>,
        known: BoardLog,
        log: BoardLog,
        now: Moment,
    ) {
        if let Some(name) = session.record_name() {
            let game = session.game.save();
            self.put(&name, &BoardRecord::<P> { game, log });
            self.update_totals(P::KIND, known.first, log.first);
        } else if let (BoardId::Lesson(number), Some(_)) = (session.game.id(), log.first) {
            self.record_lesson(P::KIND, number);
        }
        if let Some(date) = session.daily {
            self.record_day(P::KIND, date, log.first, now);
        }
    }

    pub(crate) fn record_lesson(&mut self, kind: &str, number: u8) {
        if !self.lesson_solved(kind, number) {
            self.put(&name::lesson(kind, number), &LessonRecord { done: true });
        }
    }
}
