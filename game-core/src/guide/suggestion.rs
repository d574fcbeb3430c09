//! The one thing that the menu suggests, which follows what the player has done.

use std::cmp::Reverse;

use crate::atlas::Stop;
use crate::link::Link;
use crate::path::{DESIGNED, Level};
use crate::puzzle::Kind;
use crate::save::{Moment, Store};
use crate::session::Day;
use crate::source::Source;

/// The puzzle that a newcomer meets first.
pub const FIRST: Kind = Kind::Villages;

/// A board to play next.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// Why this one.
    pub reason: Reason,
    /// The board.
    pub source: Source,
}

/// Why a board is suggested. The first of these that applies decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Nothing has been played.
    New,
    /// The player's run is still among the levels that teach.
    Run,
    /// The player is partway through a puzzle's lessons, and has solved no other board of it.
    Learning,
    /// Today's board of a puzzle that they know is begun.
    Begun,
    /// Today's board would extend their longest streak.
    Streak,
    /// It is today's board of a puzzle that they know.
    Daily,
    /// It starts a puzzle that they have never solved.
    Untried,
}

impl Store {
    /// What to play next. There is nothing once all of today's boards are solved.
    pub fn suggestion(&self, now: Moment) -> Option<Suggestion> {
        let suggest = |reason, source| Some(Suggestion { reason, source });
        let day = |kind: Kind| self.day(kind.name(), now.date());
        let others = Kind::ALL.iter().copied().filter(|&kind| kind != FIRST);
        let open = [FIRST].into_iter().chain(others);
        let (known, untried): (Vec<Kind>, Vec<Kind>) = open
            .filter(|&kind| day(kind).solved().is_none())
            .partition(|&kind| self.has_solved(kind));
        if known.is_empty() && untried.is_empty() {
            return None;
        }
        if self.run().is_some_and(|run| run.level() <= DESIGNED) {
            return suggest(Reason::Run, Source::Run);
        }
        if untried.len() == Kind::ALL.len() {
            return suggest(Reason::New, self.start_of(FIRST, now));
        }
        if let Some(lesson) = known.iter().find_map(|&kind| self.lesson_under_way(kind)) {
            return suggest(Reason::Learning, lesson);
        }
        let daily = |&kind: &Kind| {
            let streak = self.streak(kind.name(), now).current;
            let reason = match day(kind) {
                Day::Begun => Reason::Begun,
                _ if streak > 0 => Reason::Streak,
                _ => Reason::Daily,
            };
            (reason, streak, kind)
        };
        let rank = |&(reason, streak, _): &(Reason, u32, Kind)| (reason as u8, Reverse(streak));
        match known.iter().map(daily).min_by_key(rank) {
            Some((reason, _, kind)) => suggest(reason, Source::Daily(kind, now.date())),
            None => suggest(Reason::Untried, self.start_of(*untried.first()?, now)),
        }
    }

    /// Where to go on learning a puzzle: its first lesson that is unsolved, or else its first.
    pub fn learning(&self, kind: Kind) -> Link {
        let lessons = self.lessons(kind);
        let next = lessons.iter().find(|(_, is_solved)| !is_solved);
        match next.filter(|_| kind != Kind::Gauges) {
            Some((source, _)) => source.clone().into(),
            None => kind.learning(),
        }
    }

    /// Whether any board or lesson of this puzzle has been solved.
    pub fn has_solved(&self, kind: Kind) -> bool {
        self.totals(kind.name()).solved > 0
            || (kind == Kind::Path && self.scores().best_level > 1)
            || (1..=kind.lessons()).any(|number| self.lesson_solved(kind.name(), number))
    }

    /// Whether to offer the tiny board: until the puzzle is solved or the offer is put away.
    pub fn offers_tiny(&self, kind: Kind) -> bool {
        !self.lesson_solved(kind.name(), TINY) && !self.has_solved(kind)
    }

    /// Notes that the tiny board was solved or declined.
    pub fn put_tiny_away(&mut self, kind: Kind) {
        self.record_lesson(kind.name(), TINY);
    }

    /// The boards that teach a puzzle, in order, and whether each is solved.
    fn lessons(&self, kind: Kind) -> Vec<(Source, bool)> {
        let name = kind.name();
        match kind {
            Kind::Gauges => Stop::all()
                .map(|stop| (Source::Atlas(stop), stop.stars(self).is_some()))
                .collect(),
            Kind::Path => {
                let reached = self.scores().best_level;
                let lesson = |level: Level| {
                    let is_solved = level.number() < reached
                        || self.board_result(name, &level.name()).is_some();
                    (Source::Code(kind, level.name()), is_solved)
                };
                let levels = (1..=DESIGNED).filter_map(|number| Level::new(number, 0));
                levels.map(lesson).collect()
            }
            _ => (1..=kind.lessons())
                .map(|n| (Source::Lesson(kind, n), self.lesson_solved(name, n)))
                .collect(),
        }
    }

    fn start_of(&self, kind: Kind, now: Moment) -> Source {
        let first = self.lessons(kind).into_iter().next();
        first.map_or(Source::Daily(kind, now.date()), |(source, _)| source)
    }

    fn lesson_under_way(&self, kind: Kind) -> Option<Source> {
        let lessons = self.lessons(kind);
        // The Atlas and the levels count among a puzzle's boards, and other lessons do not.
        let is_counted =
            |(source, is_solved): &&(Source, bool)| *is_solved && source.lesson().is_none();
        let counted = lessons.iter().filter(is_counted).count();
        let has_moved_on = self.totals(kind.name()).solved as usize > counted;
        let furthest = lessons.iter().rposition(|&(_, is_solved)| is_solved)?;
        let next = lessons.into_iter().nth(furthest + 1);
        next.filter(|_| !has_moved_on).map(|(source, _)| source)
    }
}

/// The tiny board is kept as the lesson before the first.
const TINY: u8 = 0;

impl Kind {
    /// Where learning it begins. The Atlas is how Gauges is learned, and the first levels Water Path.
    pub fn learning(self) -> Link {
        match self {
            Kind::Gauges => Link::Atlas,
            Kind::Path => Level::FIRST.into(),
            _ if self.lessons() == 0 => Link::Home(self),
            _ => Source::Lesson(self, 1).into(),
        }
    }
}
