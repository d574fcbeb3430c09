//! High scores, and the levels that runs have reached.

use crate::path::{Attempt, Board, Level, Points, Run};
use crate::puzzle::Puzzle;
use crate::save::record::board::BoardRecord;
use crate::save::{LevelRecord, LevelResult, Scores, Store, name};

/// How many levels a page of [`Store::level_page`] has.
pub const LEVELS_PER_PAGE: u32 = 50;

impl Store {
    /// The high scores and the best level. It reads one record.
    pub fn scores(&self) -> Scores {
        self.get(name::SCORES).unwrap_or_default()
    }

    /// How many pages the levels reached fill. It is at least 1.
    pub fn level_pages(&self) -> u32 {
        self.scores().best_level.div_ceil(LEVELS_PER_PAGE).max(1)
    }

    /// One page, counted from 1, of the levels reached. It reads no other page's records.
    pub fn level_page(&self, page: u32) -> Vec<LevelRecord> {
        let last = page.saturating_mul(LEVELS_PER_PAGE);
        self.level_records(last.saturating_sub(LEVELS_PER_PAGE) + 1..=last)
    }

    pub(crate) fn level_records(&self, numbers: impl IntoIterator<Item = u32>) -> Vec<LevelRecord> {
        let current = self
            .run()
            .map(|run| (run.seed(), run.attempt().board().level()));
        let record = |number| {
            let known: LevelRecord = self.get(&name::level(number))?;
            let in_run = current.and_then(|(seed, level)| match number < level.number() {
                true => Level::new(number, seed),
                false => Some(level).filter(|level| level.number() == number),
            });
            let boards = in_run
                .filter(|&level| level != known.level)
                .into_iter()
                .chain([known.level]);
            let wins = boards.filter_map(|level| self.practice_win(level));
            let practice = wins.max_by_key(|win| win.points);
            Some(LevelRecord {
                practice,
                in_run,
                ..known
            })
        };
        numbers.into_iter().filter_map(record).collect()
    }

    fn practice_win(&self, level: Level) -> Option<LevelResult> {
        let record: BoardRecord<Attempt> =
            self.get(&name::board(Attempt::KIND, &level.name(), None))?;
        let (best, board) = (record.log.best()?, Board::new(level));
        // The first release kept only the winning path.
        let on_board = || Some(Attempt::restore(board.clone(), &record.game)?.won()?.used);
        Some(win(
            &board,
            Points::new(&board, best.drops.or_else(on_board)?)?,
        ))
    }

    pub(super) fn record_achievements(&mut self, run: &Run) {
        if run.used_test_tools() {
            return;
        }
        let scores = Scores {
            high: if run.is_strict() { 0 } else { run.score() },
            strict_high: if run.is_strict() { run.score() } else { 0 },
            best_level: run.level(),
        };
        self.add(name::SCORES, scores);

        let board = run.attempt().board();
        let best = run.attempt().won().map(|points| win(board, points));
        self.add(
            &name::level(run.level()),
            LevelRecord::new(board.level(), best),
        );
    }
}

fn win(board: &Board, points: Points) -> LevelResult {
    LevelResult {
        points: points.total(),
        used: points.used,
        cheapest: points.used == board.best(),
    }
}
