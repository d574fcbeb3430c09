//! What Water Path keeps besides its boards: runs, levels and high scores.

mod levels;
mod record;
mod runs;
mod scores;

pub use levels::LEVELS_PER_PAGE;
pub use scores::{LevelRecord, LevelResult, Scores};

use crate::save::Subject;
use crate::save::format::Codec;

const SCORES: &str = "scores";
const RUNS: &str = "run:";
const LEVELS: &str = "level:";

fn run_name(seed: u32) -> String {
    format!("{RUNS}{seed}")
}

fn level_name(number: u32) -> String {
    format!("{LEVELS}{number}")
}

pub(super) fn codec(name: &str) -> Option<Codec> {
    match name {
        SCORES => Some(Codec::of::<Scores>(Subject::Scores)),
        _ if name.starts_with(RUNS) => Some(Codec::of::<record::RunRecord>(Subject::Run)),
        _ if name.starts_with(LEVELS) => Some(Codec::of::<LevelRecord>(Subject::Scores)),
        _ => None,
    }
}
