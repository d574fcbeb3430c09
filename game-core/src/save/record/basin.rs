use super::{first, read_offset, read_stamp};
use crate::basin::{Config, Grade, HintStage, Position, Progress, Tally};
use crate::save::Moment;
use crate::save::json::{Json, Parsed, require};

const STAGES: [HintStage; 3] = [HintStage::Nudge, HintStage::Narrow, HintStage::Reveal];
const STAGE_NAMES: [&str; 3] = ["nudge", "narrow", "reveal"];
const GRADE_NAMES: [&str; 4] = ["easy", "medium", "hard", "ungraded"];

/// Progress on one Basin board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedBasin {
    pub progress: Progress,
    /// Present exactly when the tally has stars.
    pub finish: Option<Finish>,
    pub stamp: u64,
}

/// The first finish. The earlier of two is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    pub when: Moment,
    pub stars: u8,
    /// A place in [`Grade::ALL`], or one past it. It is kept so that stats need make no board.
    pub grade: usize,
}

impl Finish {
    pub fn new(when: Moment, stars: u8, grade: Option<Grade>) -> Finish {
        let grade = grade.map_or(Grade::ALL.len(), |grade| grade as usize);
        Finish { when, stars, grade }
    }

    fn read(json: &Json) -> Parsed<Finish> {
        Ok(Finish {
            when: Moment {
                stamp: read_stamp(json, "finished")?,
                offset: read_offset(json, "offset")?,
            },
            stars: json.number("stars", 1..=3)? as u8,
            grade: json.choice("grade", &GRADE_NAMES)?,
        })
    }
}

impl SavedBasin {
    pub(super) fn read(config: Config, json: &Json) -> Parsed<SavedBasin> {
        let cells = |name| json.cells(name, config.size());
        let position = Position {
            locked: cells("locked")?,
            ruled_out: cells("ruled_out")?,
            maybe: cells("maybe")?,
        };
        require(position.locked.len() <= config.springs().into())?;
        require(
            !position
                .maybe
                .iter()
                .any(|c| position.ruled_out.contains(c)),
        )?;

        let is_finished = json.has("stars") || json.has("finished");
        let finish = is_finished.then(|| Finish::read(json)).transpose()?;
        let mut tally = Tally {
            wrong: Vec::new(),
            hints: json.count("hints")?,
            gave_up: json.flag("gave_up")?,
            stars: finish.map(|finish| finish.stars),
        };
        for cell in cells("wrong")? {
            tally.add_wrong(cell);
        }
        let hint = json.has("hint").then(|| json.choice("hint", &STAGE_NAMES));
        let progress = Progress {
            hint: hint.transpose()?.map(|stage| STAGES[stage]),
            answer_shown: json.flag("answer_shown")?,
            position,
            tally,
        };
        let tally = &progress.tally;
        require(!progress.answer_shown || tally.gave_up || !tally.is_open())?;
        Ok(SavedBasin {
            progress,
            finish,
            stamp: read_stamp(json, "stamp")?,
        })
    }

    pub(super) fn write(&self, out: &mut Json) {
        let (position, tally) = (&self.progress.position, &self.progress.tally);
        out.put_number("stamp", self.stamp)
            .put_cells("locked", &position.locked)
            .put_cells("ruled_out", &position.ruled_out)
            .put_cells("maybe", &position.maybe)
            .put_cells("wrong", &tally.wrong)
            .put_number("hints", tally.hints)
            .put_flag("gave_up", tally.gave_up)
            .put_flag("answer_shown", self.progress.answer_shown);
        if let Some(stage) = self.progress.hint {
            out.put_text("hint", STAGE_NAMES[stage as usize]);
        }
        if let Some(finish) = self.finish {
            out.put_number("stars", finish.stars)
                .put_text("grade", GRADE_NAMES[finish.grade])
                .put_number("finished", finish.when.stamp)
                .put_number("offset", finish.when.offset);
        }
    }

    /// This state of the board, with the help and the finish of an earlier one.
    pub(super) fn absorb(mut self, earlier: SavedBasin) -> SavedBasin {
        let (tally, other) = (&mut self.progress.tally, earlier.progress.tally);
        for cell in other.wrong {
            tally.add_wrong(cell);
        }
        tally.hints = tally.hints.max(other.hints);
        tally.gave_up |= other.gave_up;
        self.finish = first(self.finish, earlier.finish);
        tally.stars = self.finish.map(|finish| finish.stars);
        self
    }
}
