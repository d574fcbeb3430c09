//! A pack in words.

use game_core::code::CodeFault;
use game_core::link::LinkError;
use game_core::pack::{Contents, Draw, DrawError};

use crate::common::link_errors;
use crate::i18n::t;
use crate::play::words::puzzle_name;
use crate::puzzles::atlas;

pub fn name(contents: Contents) -> String {
    match contents {
        Contents::Drawn(draw) => puzzle_name(draw.kind().puzzle()),
        Contents::Island(island) => atlas::words::island(island),
    }
}

pub fn bad_draw(error: DrawError) -> String {
    match error {
        DrawError::NoGrade => t!(pack_no_grade),
        DrawError::Count => t!(pack_bad_count, most = Draw::MAX_BOARDS),
    }
}

pub fn bad_link(error: LinkError) -> String {
    let cause = match error {
        LinkError::Fault(CodeFault::OtherKind) => t!(pack_code_other_kind),
        LinkError::Fault(CodeFault::Impossible) => t!(pack_code_impossible),
        error => link_errors::link(error),
    };
    t!(pack_bad_link, cause)
}
