use super::{first, read_offset, read_stamp};
use crate::basin::{Config, Game, Grade, Saved};
use crate::puzzle::Puzzle;
use crate::save::Moment;
use crate::save::json::{Fault, Json, Parsed, require};

const GRADE_NAMES: [&str; 4] = ["easy", "medium", "hard", "ungraded"];

/// Progress on one Basin board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedBasin {
    pub progress: Saved,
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
        let progress = serde_json::from_str(&json.write()).map_err(|_| Fault::Damaged)?;
        require(Game::check(&config.code(), &progress).is_ok())?;
        let is_finished = json.has("stars") || json.has("finished");
        Ok(SavedBasin {
            progress,
            finish: is_finished.then(|| Finish::read(json)).transpose()?,
            stamp: read_stamp(json, "stamp")?,
        })
    }

    pub(super) fn write(&self, out: &mut Json) {
        out.put_number("stamp", self.stamp);
        let own = serde_json::to_string(&self.progress).and_then(|text| Json::parse(&text));
        if let (Json::Object(fields), Ok(Json::Object(own))) = (&mut *out, own) {
            fields.extend(own);
        }
        if let Some(finish) = self.finish {
            out.put_text("grade", GRADE_NAMES[finish.grade])
                .put_number("finished", finish.when.stamp)
                .put_number("offset", finish.when.offset);
        }
    }

    /// This state of the board, with the work and the finish of an earlier one.
    pub(super) fn absorb(self, earlier: SavedBasin) -> SavedBasin {
        let finish = first(self.finish, earlier.finish);
        let winner = [&self, &earlier]
            .into_iter()
            .find(|one| one.finish == finish);
        let winner = finish.and(winner).map(|one| &one.progress);
        let progress = Game::merge(&earlier.progress, &self.progress, winner);
        SavedBasin {
            progress,
            finish,
            ..self
        }
    }
}
