use super::read_stamp;
use crate::Cell;
use crate::link::level_name;
use crate::path::{Attempt, Board, Level, MAX_LIVES, Run, SIZE};
use crate::save::json::{Json, Parsed, require};
use crate::save::{LevelRecord, LevelResult, key};

/// The path on one Water Path board.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedAttempt {
    pub level: Level,
    path: Vec<Cell>,
    won: bool,
    hints: u32,
    /// The route that the last hint revealed, which stays free to show.
    advice: Vec<Cell>,
}

impl SavedAttempt {
    pub fn of(attempt: &Attempt) -> SavedAttempt {
        SavedAttempt {
            level: attempt.board().level(),
            path: attempt.path().to_vec(),
            won: attempt.won().is_some(),
            hints: attempt.hints(),
            advice: attempt.advice().to_vec(),
        }
    }

    /// The attempt, unless it is for another board or impossible on this one.
    pub fn restore(&self, board: Board) -> Option<Attempt> {
        let board = Some(board).filter(|board| board.level() == self.level)?;
        Attempt::restore(board, self.path.clone(), self.won, self.hints)?
            .with_advice(self.advice.clone())
    }

    pub(super) fn read(json: &Json) -> Parsed<SavedAttempt> {
        let advice = json.has("advice").then(|| json.cells("advice", SIZE));
        Ok(SavedAttempt {
            level: key::level(json.text("level")?)?,
            path: json.cells("path", SIZE)?,
            won: json.flag("won")?,
            hints: json.count("hints")?,
            advice: advice.transpose()?.unwrap_or_default(),
        })
    }

    pub(super) fn write(&self, out: &mut Json) {
        out.put_text("level", &level_name(self.level))
            .put_cells("path", &self.path)
            .put_flag("won", self.won)
            .put_number("hints", self.hints);
        if !self.advice.is_empty() {
            out.put_cells("advice", &self.advice);
        }
    }
}

/// A run, or the tombstone of one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedRun {
    /// `None` once the run has ended.
    pub state: Option<RunState>,
    /// When the state last changed.
    pub stamp: u64,
    /// When the run was last played or switched to. Switching must not make its state look newer.
    pub played: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunState {
    attempt: SavedAttempt,
    strict: bool,
    lives: u8,
    score: u64,
    test_tools: bool,
}

impl RunState {
    pub fn of(run: &Run) -> Option<RunState> {
        (!run.is_over()).then(|| RunState {
            attempt: SavedAttempt::of(run.attempt()),
            strict: run.is_strict(),
            lives: run.lives(),
            score: run.score(),
            test_tools: run.used_test_tools(),
        })
    }

    /// The run, unless play could not have led to it.
    pub fn restore(&self, seed: u32) -> Option<Run> {
        Run::restore(
            seed,
            self.strict,
            self.attempt.level.number(),
            self.lives,
            self.score,
            self.test_tools,
            self.attempt.path.clone(),
            self.attempt.won,
            self.attempt.hints,
        )?
        .with_advice(self.attempt.advice.clone())
    }

    fn read(seed: u32, json: &Json) -> Parsed<RunState> {
        let attempt = SavedAttempt::read(json)?;
        require(Level::new(attempt.level.number(), seed) == Some(attempt.level))?;
        Ok(RunState {
            attempt,
            strict: json.flag("strict")?,
            lives: json.number("lives", 1..=MAX_LIVES.into())? as u8,
            score: json.score("score")?,
            test_tools: json.flag("test_tools")?,
        })
    }
}

impl SavedRun {
    pub(super) fn read(seed: u32, json: &Json) -> Parsed<SavedRun> {
        let is_live = !json.flag("ended")?;
        Ok(SavedRun {
            state: is_live.then(|| RunState::read(seed, json)).transpose()?,
            stamp: read_stamp(json, "stamp")?,
            played: read_stamp(json, "played")?,
        })
    }

    pub(super) fn write(&self, out: &mut Json) {
        out.put_number("stamp", self.stamp)
            .put_number("played", self.played)
            .put_flag("ended", self.state.is_none());
        if let Some(state) = &self.state {
            out.put_flag("strict", state.strict)
                .put_number("lives", state.lives)
                .put_number("score", state.score)
                .put_flag("test_tools", state.test_tools);
            state.attempt.write(out);
        }
    }
}

pub(super) fn read_level_record(number: u32, json: &Json) -> Parsed<LevelRecord> {
    let level = key::level(json.text("level")?)?;
    require(level.number() == number)?;
    let mut best = None;
    if json.has("points") || json.has("used") {
        best = Some(LevelResult {
            points: json.score("points")?,
            used: json.count("used")?,
            cheapest: json.flag("cheapest")?,
        });
    }
    Ok(LevelRecord { level, best })
}

pub(super) fn write_level_record(record: &LevelRecord, out: &mut Json) {
    out.put_text("level", &level_name(record.level));
    if let Some(best) = record.best {
        out.put_number("points", best.points)
            .put_number("used", best.used)
            .put_flag("cheapest", best.cheapest);
    }
}
