//! Basin boards and lessons.

use std::sync::Arc;

use super::key::{Daily, Key};
use super::record::{Finish, Record, SavedBasin};
use super::{Moment, Refresh, Store};
use crate::Date;
use crate::basin::{Action, Board, Config, Game, Lesson, Outcome, Refusal};
use crate::puzzle::Puzzle;

impl Store {
    /// A game on `board`, with the progress saved for its code. A lesson always starts afresh.
    pub fn basin(&self, board: Arc<Board>) -> Game {
        let mut game = Game::new(board);
        self.refresh_basin(&mut game);
        game
    }

    /// Catches `game` up with storage, plays `action` and saves. `daily` is the date whose daily
    /// board this is, if it is being played as one.
    pub fn play_basin(
        &mut self,
        game: &mut Game,
        action: Action,
        daily: Option<Date>,
        now: Moment,
    ) -> Result<Outcome, Refusal> {
        self.refresh_basin(game);
        let before = game.save();
        let outcome = game.apply(action)?;
        let Some(config) = game.board().config() else {
            self.record_lesson(game);
            return Ok(outcome);
        };
        let (progress, known) = (game.save(), self.saved_basin(config));
        let first_finish = |stars| Finish::new(now, stars, game.board().grade());
        let finish = known.finish.or(game.stars().map(first_finish));
        if progress != before {
            let saved = SavedBasin {
                progress,
                finish,
                stamp: now.after(known.stamp),
            };
            self.put(Key::Basin(config), Record::Basin(saved));
        }
        if let Some(date) = daily {
            let finish = finish.map(|finish| (finish.when, finish.stars));
            self.record_day(Daily::Basin, date, finish, now);
        }
        Ok(outcome)
    }

    /// Catches `game` up with what other tabs have saved.
    pub fn refresh_basin(&self, game: &mut Game) -> Refresh {
        let Some(key) = game.board().config().map(Key::Basin) else {
            return Refresh::Unchanged;
        };
        let progress = match self.get(key) {
            Some(Record::Basin(saved)) if saved.progress != game.save() => saved.progress,
            _ => return Refresh::Unchanged,
        };
        let Some(newer) = Game::restore(game.board().clone(), &progress) else {
            self.reject(key);
            return Refresh::Unchanged;
        };
        *game = newer;
        Refresh::Updated
    }

    /// Whether `lesson` has ever been solved.
    pub fn lesson_done(&self, lesson: Lesson) -> bool {
        self.get(Key::Lesson(lesson)).is_some()
    }

    pub(super) fn saved_basin(&self, config: Config) -> SavedBasin {
        match self.get(Key::Basin(config)) {
            Some(Record::Basin(saved)) => saved,
            _ => SavedBasin::default(),
        }
    }

    fn record_lesson(&mut self, game: &Game) {
        for lesson in Lesson::ALL {
            if game.is_solved() && lesson.board() == **game.board() {
                self.add(Key::Lesson(lesson), Record::LessonDone);
            }
        }
    }
}
